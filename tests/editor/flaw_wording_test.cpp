#include "editor/model/flaw_wording.hpp"

#include <gmock/gmock.h>

#include "editor/model/empty_room.hpp"
#include "editor/model/properties.hpp"
#include "files/level/level_file.hpp"
#include "files/level/level_problems.hpp"
#include "studio.hpp"

namespace yesterself {
namespace {

class FlawWording : public ::testing::Test, public Studio {
 protected:
  FlawWording() { edit(); }

  std::vector<std::string> flawsOf(std::string_view json) {
    const Blueprint draft = parseLevel(json, "a", Readiness::draft).value.value().blueprint;
    std::vector<std::string> rows;
    for (const Problem& problem : problemsOf(draft)) {
      rows.push_back(flawText(context().text, draft, problem));
    }
    return rows;
  }

  void speak(const std::string& code) { context().text.speak(languageFor(std::array{code})); }
};

TEST_F(FlawWording, SpeaksOfTheRoomInTheAuthorsLanguage) {
  constexpr std::string_view kDraft = R"({"map": ["....", "P..."], "things": [
    {"type": "plate", "at": [2, 0], "signal": "{limit}"}]})";
  EXPECT_THAT(
      flawsOf(kDraft),
      ::testing::ElementsAre("There is no core. Paint one.",
                             "Plate: Nothing uses its signal “{limit}”. Wire it to something.",
                             "Plate: It is in mid-air. Put it on a floor."));
  speak("de");
  EXPECT_EQ(flawsOf(kDraft).at(0), "Es gibt keinen Kern. Setz einen.");
}

TEST_F(FlawWording, ABadFieldSaysWhatItTakes) {
  EXPECT_THAT(
      flawsOf(R"({"map": ["P..C"], "things": [{"type": "sign", "at": [1, 0], "text": ""}]})"),
      ::testing::ElementsAre(
          ::testing::StartsWith("Sign: “text” needs another value. Type from 1 to ")));
}

TEST_F(FlawWording, EveryFlawAndEveryFieldHasAWholeSentence) {
  const auto whole = ::testing::Not(::testing::ContainsRegex("editor\\.|[{}]"));
  for (std::size_t kind = 0; kind < kFlawNames.size(); ++kind) {
    EXPECT_THAT(flawText(context().text, level(), {.flaw = {static_cast<Flaw::Kind>(kind)}}),
                whole);
  }
  for (Kind kind : allKinds()) {
    for (const Field& field : fieldsOf(kind)) {
      EXPECT_THAT(wantedText(context().text, field), whole);
    }
  }
}

TEST_F(FlawWording, ARefusedValueIsExplainedInTheAuthorsLanguage) {
  speak("es");
  LevelDraft room = emptyRoom();
  const auto properties = levelProperties(room.level, context().text);
  const auto par = std::ranges::find(properties, "Par", &Property::label);
  EXPECT_EQ(par->set(room, "dos"), "Escribe un número entero de 0 a 16.");
  EXPECT_TRUE(room == emptyRoom());
}

TEST_F(FlawWording, EveryBuiltInThemeIsNamedInTheAuthorsLanguage) {
  speak("ru");
  Blueprint room = emptyRoom().level;
  for (const std::string_view name : kLevelThemes) {
    room.theme = name;
    const auto properties = levelProperties(room, context().text);
    const auto theme = std::ranges::find(properties, name, &Property::value);
    EXPECT_THAT(theme->choice, ::testing::MatchesRegex("[^a-zA-Z]+"));
  }
}

}  // namespace
}  // namespace yesterself
