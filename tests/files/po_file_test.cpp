#include "files/language/po_file.hpp"

#include <gmock/gmock.h>

namespace yesterself {
namespace {

using ::testing::HasSubstr;

TEST(PoFile, ReadsWhatTranslatorsToolsWrite) {
  const std::string file = R"(# A comment
msgid ""
msgstr "Language: ru\n"

#. A note
msgctxt "common.loops"
msgid "{count} loop"
msgid_plural "{count} loops"
msgstr[0] "цикл"
msgstr[1] "цикла"

#, fuzzy
#| msgid "Old"
msgid "Unsure"
msgstr "Not yet"

msgid "Untranslated"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Long gone"

msgid ""
"Two "
"parts"
msgstr "A \"line\"\n"
"and \\ more")";
  const Catalogue expected{{{"common.loops", "{count} loop"}, {"цикл", "цикла"}},
                           {{"", "Two parts"}, {"A \"line\"\nand \\ more"}}};
  EXPECT_EQ(parseCatalogue(file, "ru.po").value, expected);

  std::string fromWindows = "\xEF\xBB\xBF";
  for (const char letter : file) {
    fromWindows += letter == '\n' ? std::string(" \r\n") : std::string{letter};
  }
  EXPECT_EQ(parseCatalogue(fromWindows, "ru.po").value, expected);
}

TEST(PoFile, AFaultIsNamedWithItsLine) {
  const auto faultIn = [](std::string_view text) {
    return describe(parseCatalogue(text, "de.po").problems);
  };
  EXPECT_THAT(faultIn("msgid \"a\"\nmsgstr \"b"),
              HasSubstr("de.po:2:1: this string has no closing"));
  EXPECT_THAT(faultIn("msgid \"a\"\nmsgstr \"a \"b\"\""), HasSubstr("write a quote"));
  EXPECT_THAT(faultIn("msgid \"a\"\nmsgstr „b“"), HasSubstr("straight double quotes"));
  EXPECT_THAT(faultIn("msgid \"a\"\nmsgstr \"T\xFCr\""), HasSubstr("not UTF-8"));
  EXPECT_THAT(faultIn("msgid \"a\"\nmsgid \"b\"\nmsgstr \"c\""), HasSubstr("has no msgstr"));
  EXPECT_THAT(faultIn("msgid \"a\"\nmsgstr[1] \"c\""), HasSubstr("the next msgstr"));
  EXPECT_THAT(faultIn("msgstr \"c\""), HasSubstr("no msgid"));
}

TEST(PoFile, ATemplateKeepsAnyTextAsText) {
  const std::vector<TemplateEntry> entries{{"Say \"hi\"\\\n", "a\nmsgid note"}, {"Say \"hi\"\\\n"}};
  std::string text = templateText(entries);
  text.insert(text.size() - 2, "Hallo");
  EXPECT_EQ(parseCatalogue(text, "").value, (Catalogue{{{"", entries[0].text}, {"Hallo"}}}));
}

}  // namespace
}  // namespace yesterself
