#include "game/languages.hpp"

#include <gmock/gmock.h>

#include <set>

#include "game/phrasebook.hpp"
#include "platform/fonts.hpp"
#include "platform/system/paths.hpp"
#include "support/scratch_folder.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

const Language& spoken(std::vector<std::string> codes) { return languageFor(codes); }

Phrasebook phrasebookIn(const std::string& code) {
  Phrasebook text(loadTextTable(dataFolder() / "assets" / "text" / "en.json").value.value());
  EXPECT_EQ(describe(text.speak(spoken({code}))), "");
  return text;
}

TEST(Languages, TheFirstThatTheGameSpeaksIsChosenWhateverItsRegion) {
  EXPECT_EQ(spoken({"fi_FI", "de_AT", "fr"}).code, "de");
  EXPECT_EQ(spoken({"pt-PT"}).code, "pt_BR");
  EXPECT_EQ(spoken({"en_GB", "de"}).code, "en");
  EXPECT_EQ(spoken({"../de", "C"}).code, "en");
  EXPECT_EQ(spoken({}).code, "en");
}

TEST(Languages, ACountChoosesItsPluralForm) {
  const auto nounFor = [](const Phrasebook& text, int count) {
    const std::string phrase = text("common.loops", {{"count", count}});
    return phrase.substr(phrase.find(' '));
  };
  const Phrasebook english = phrasebookIn("en");
  EXPECT_EQ(nounFor(english, 1), " loop");
  EXPECT_EQ(nounFor(english, 21), " loops");
  const Phrasebook russian = phrasebookIn("ru");
  const std::set forms{nounFor(russian, 1), nounFor(russian, 2), nounFor(russian, 5)};
  EXPECT_EQ(forms.size(), 3U);
  EXPECT_EQ(nounFor(russian, 1021), nounFor(russian, 1));
  EXPECT_EQ(nounFor(russian, 1011), nounFor(russian, 5));
}

TEST(Languages, APackTranslatesItsOwnWordsAndNoneOfTheGames) {
  const ScratchFolder pack;
  pack.write("text/de.po",
             "msgid \"Attic\"\nmsgstr \"Dachboden\"\n"
             "msgctxt \"title.quit\"\nmsgid \"Quit\"\nmsgstr \"Bleib\"\n");
  pack.write("text/fr.po", "msgid \"Attic\"\nmsgstr Grenier\n");
  Phrasebook text = phrasebookIn("en");
  text.meetPack(pack.path());
  EXPECT_EQ(text.authored("Attic"), "Attic");
  text.speak(spoken({"de"}));
  EXPECT_EQ(text.authored("Attic"), "Dachboden");
  EXPECT_EQ(text("title.quit"), phrasebookIn("de")("title.quit"));
  EXPECT_THAT(describe(text.speak(spoken({"fr"}))), ::testing::HasSubstr("fr.po:2"));
  EXPECT_EQ(text.authored("Attic"), "Attic");
}

TEST(Languages, EveryLetterOfEveryTranslationCanBeDrawn) {
  Fonts fonts;
  for (const Language& language : languages().subspan(1)) {
    fonts.prefer(language.font);
    const Catalogue catalogue =
        loadCatalogue(dataFolder() / "assets" / "text" / language.fileName()).value.value();
    std::set<std::string_view> letters;
    for (const auto& [original, forms] : catalogue) {
      for (std::string_view rest : forms) {
        // What is in braces becomes a picture or a value.
        for (int depth = 0; !rest.empty(); rest.remove_prefix(firstCharacters(rest, 1).size())) {
          depth += static_cast<int>(rest[0] == '{') - static_cast<int>(rest[0] == '}');
          letters.insert(depth > 0 || rest[0] == '\n' ? " " : firstCharacters(rest, 1));
        }
      }
    }
    for (const std::string_view letter : letters) {
      EXPECT_TRUE(fonts.canDraw(firstCodePoint(letter))) << language.code << ": " << letter;
    }
  }
  EXPECT_FALSE(fonts.canDraw(U'\U0010FFFD'));
}

}  // namespace
}  // namespace yesterself
