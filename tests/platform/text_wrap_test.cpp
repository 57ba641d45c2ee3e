#include "platform/text_wrap.hpp"

#include <gmock/gmock.h>

#include <string>

#include "platform/text.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;

TEST(TextWrap, BreaksAtSpacesAndNewlinesAndKeepsEmptyLines) {
  const Canvas canvas({8, 8});
  const float width = textWidth(canvas, "one two", 20) + 6;
  EXPECT_THAT(wrapText(canvas, "one two  three\n\n{a}\n", 20, width),
              ElementsAre("one two", "three", "", "{a}"));
}

TEST(TextWrap, BreaksAnOverlongWordBetweenCharacters) {
  const Canvas canvas({8, 8});
  EXPECT_THAT(wrapText(canvas, "жжжжж", 20, textWidth(canvas, "жж", 20) + 3),
              ElementsAre("жж", "жж", "ж"));
  EXPECT_THAT(wrapText(canvas, "жж", 20, 0), ElementsAre("ж", "ж"));
}

TEST(TextWrap, AMarkMovesDownWholeWithItsComma) {
  const Canvas canvas({8, 8});
  const auto pieces =
      piecesOf(canvas, "a {Left Shift}, b", 20, 100, [](std::string_view) { return 84.0F; });
  const auto lines = linesOf(pieces, 100);
  ASSERT_GE(lines.size(), 2);
  EXPECT_EQ(lines[1].pieces[0].text, "Left Shift");
  EXPECT_EQ(lines[1].pieces[1].text, ",");
}

TEST(TextWrap, JapaneseBreaksBetweenCharactersButKeepsItsPunctuation) {
  const Canvas canvas({10, 10});
  const float three = textWidth(canvas, "あああ", 20) + 3;
  EXPECT_THAT(wrapText(canvas, "あいうえおか。きく「け」", 20, three),
              ElementsAre("あいう", "えお", "か。き", "く", "「け」"));
  EXPECT_THAT(wrapText(canvas, "a あいうえ", 20, three), ElementsAre("a あい", "うえ"));
}

}  // namespace
}  // namespace yesterself
