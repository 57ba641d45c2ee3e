#include "text/utf8.hpp"

#include <gtest/gtest.h>

namespace yesterself {
namespace {

TEST(Utf8, CountsAndCutsByCharactersOfEveryLength) {
  EXPECT_EQ(characterCount("aя日😀"), 4);
  EXPECT_EQ(firstCharacters("aя日😀z", 4), "aя日😀");
  EXPECT_EQ(firstCharacters("aя", 9), "aя");
  EXPECT_EQ(firstCharacters("", 1), "");
}

TEST(Utf8, AStrayOrCutOffByteIsOneCharacter) {
  EXPECT_EQ(characterCount("caf\xe9!"), 5);
  EXPECT_EQ(characterCount("\x80\x80"), 2);
  EXPECT_EQ(firstCharacters("я\xe6\x97", 2), "я\xe6");
}

}  // namespace
}  // namespace yesterself
