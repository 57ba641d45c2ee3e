#include <gmock/gmock.h>

#include "files/level/field_text.hpp"
#include "files/level/level_problems.hpp"
#include "files/reading.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;

constexpr std::string_view kTidyLevel = R"({
  "format": 1,
  "name": "Дверь 门 🚪",
  "par": 2,
  "map": [
    "....",
    "P..C"
  ],
  "things": [
    {"type": "plate", "at": [1, 1], "signal": "ключ"},
    {"type": "door", "id": "gate", "at": [2, 0], "when": "!ключ"}
  ]
}
)";

std::string tidyLevelWith(std::string_view old, std::string_view fresh) {
  std::string text{kTidyLevel};
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

Blueprint blueprintOf(std::string_view text) {
  const Loaded<LevelFile> loaded = parseLevel(text, "lift.json");
  EXPECT_EQ(describe(loaded.problems), "") << text;
  return loaded.value.value_or(LevelFile{}).blueprint;
}

TEST(LevelFiles, OnlyTheMapIsRequired) {
  const Blueprint level = blueprintOf(R"({"map": ["PC"]})");
  EXPECT_EQ(level, sketch({"PC"}));
  EXPECT_EQ(level.maxLoops, 9);
  EXPECT_EQ(level.par, std::nullopt);
}

TEST(LevelFiles, SecondsBecomeTheNearestTick) {
  const Blueprint level = blueprintOf(roomWith(
      R"({"type": "mover", "at": [1, 0], "path": [[3, 1]], "seconds": 2.5, "phase": 0.21})"));
  const auto& mover = std::get<Mover>(level.things.at(0).kind);
  EXPECT_EQ(mover.period, 150_ticks);
  EXPECT_EQ(mover.phase, 13_ticks);
  EXPECT_THAT(mover.path, ElementsAre(Tile{3, 1}));
}

TEST(LevelFiles, ATidyFileIsSavedByteForByte) {
  EXPECT_EQ(levelText(blueprintOf(kTidyLevel)), kTidyLevel);
}

TEST(LevelFiles, OrdinaryVariationsLoadTheSame) {
  const Blueprint level = blueprintOf(kTidyLevel);
  for (const std::string& text : {
           "\xEF\xBB\xBF" + std::string(kTidyLevel),
           tidyLevelWith("\n", "\r\n"),
           tidyLevelWith("\n", "\r"),
           tidyLevelWith("\n", ""),
           tidyLevelWith("  ", "\t"),
           tidyLevelWith("\n", " // a \"note\" ]\n\n"),
           tidyLevelWith(": ", " /* { */ : "),
           tidyLevelWith("2", "2.0"),
           tidyLevelWith("2", "20e-1"),
           tidyLevelWith("..", "  "),
           tidyLevelWith("🚪", R"(\ud83d\udeaa)"),
           tidyLevelWith(R"("!ключ")", R"(["!ключ"], "size": [1, 2])"),
           tidyLevelWith(R"("type": "plate", "at": [1, 1])", R"("at": [1, 1], "type": "plate")"),
           tidyLevelWith(R"("format": 1,)", R"("$schema": "level.schema.json",)"),
       }) {
    EXPECT_NE(text, kTidyLevel);
    EXPECT_EQ(blueprintOf(text), level) << text;
  }
}

TEST(LevelFiles, CommentsAreNoticedButNotInsideText) {
  EXPECT_TRUE(parseLevel(tidyLevelWith("2,\n", "2, // two\n"), "").value->hadComments);
  const LevelFile file = *parseLevel(tidyLevelWith("门", R"(\" // /* <b>)"), "").value;
  EXPECT_FALSE(file.hadComments);
  EXPECT_EQ(file.blueprint.name, "Дверь \" // /* <b> 🚪");
}

TEST(LevelFiles, RandomLevelsComeBackAsTheyWereSaved) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Dice dice{seed};
    const Blueprint level = randomLevel(dice);
    EXPECT_EQ(parseLevel(levelText(level, "a.json"), "", Readiness::draft).value,
              (LevelFile{level, "a.json"}))
        << levelText(level);
  }
}

TEST(LevelFiles, ADraftComesBackWithItsErrorsUnlessSomethingWouldBeLost) {
  const std::string podless = tidyLevelWith("P", ".");
  EXPECT_FALSE(parseLevel(podless, "").value);
  const Loaded<LevelFile> draft = parseLevel(podless, "", Readiness::draft);
  EXPECT_TRUE(draft.value);
  EXPECT_TRUE(hasErrors(draft.problems));
  EXPECT_FALSE(parseLevel(tidyLevelWith("when", "wen"), "", Readiness::draft).value);
}

TEST(LevelFiles, TheStarterLevelHasNoProblemsWhateverItsName) {
  EXPECT_EQ(describe(problemsOf(starterLevel(repeated("я", 500)))), "");
}

TEST(FieldText, EveryFieldOfEveryKindReadsBackWhatItShows) {
  const auto loaded = loadLevel(YESTERSELF_SOURCE_DIR "/tests/formats/1/every-thing.json");
  for (Thing thing : loaded.value->blueprint.things) {
    Kind typed = allKinds()[thing.kind.index()];
    const Fields shown = fieldsOf(thing.kind);
    for (std::size_t index = 0; index < shown.size(); ++index) {
      EXPECT_TRUE(setFieldText(fieldsOf(typed)[index], fieldText(shown[index])));
    }
    EXPECT_TRUE(typed == thing.kind) << thing.id;
  }
}

TEST(FieldText, TextThatWillNotDoChangesNothing) {
  Gate gate;
  EXPECT_FALSE(setFieldText(gate.fields()[0], "lve"));
  EXPECT_FALSE(setFieldText(gate.fields()[1], "3 x 0"));
  EXPECT_EQ(gate, Gate{});
  EXPECT_THAT(fieldChoices(gate.fields()[0]), ElementsAre("past", "live"));
}

}  // namespace
}  // namespace yesterself
