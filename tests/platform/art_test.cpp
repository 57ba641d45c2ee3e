#include "platform/art.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace yesterself {
namespace {

class KeptArt : public ::testing::Test {
 protected:
  /// The side of the picture that is given.
  int ask(int side, std::uint64_t variant = 0) {
    return art
        .get({"square", variant}, {side, side},
             [&](PixelSize size) {
               ++painted;
               return Image(size);
             })
        .size()
        .width;
  }

  Art art{4'000'000};
  int painted = 0;
};

TEST_F(KeptArt, IsExactAndPaintedOnceWhereThereAreNoFrames) {
  for (const int side : {40, 41, 40, 41}) {
    EXPECT_EQ(ask(side), side);
  }
  EXPECT_EQ(painted, 2);
}

TEST_F(KeptArt, StandsInDuringAZoomAndIsSharpenedAfterIt) {
  ask(40);
  for (int side = 41; side <= 60; ++side) {
    art.startFrame();
    EXPECT_EQ(ask(side), 40);
    EXPECT_EQ(ask(side), 40);
    EXPECT_TRUE(art.rough());
  }
  art.startFrame();
  EXPECT_EQ(ask(60), 60);
  EXPECT_FALSE(art.rough());
  EXPECT_EQ(painted, 2);
}

TEST_F(KeptArt, ReplacesAStandInThatIsFarTooSmall) {
  ask(10);
  art.startFrame();
  EXPECT_EQ(ask(50), 50);
}

TEST_F(KeptArt, SharpensAFewPicturesInEachFrameUntilAllAreDone) {
  constexpr std::uint64_t kPictures = 30;
  const auto frame = [&](int side) {
    art.startFrame();
    painted = 0;
    for (std::uint64_t variant = 0; variant < kPictures; ++variant) {
      ask(side, variant);
    }
  };
  frame(80);
  for (std::uint64_t frames = 0; frames < kPictures; ++frames) {
    frame(120);
    EXPECT_LE(painted, 5);
  }
  EXPECT_FALSE(art.rough());
}

TEST_F(KeptArt, DropsWhatWasLeastLatelyUsed) {
  for (std::uint64_t variant = 1; variant <= 100; ++variant) {
    ask(200);
    ask(200, variant);
    ASSERT_LE(art.bytes(), 4'000'000U);
  }
  EXPECT_EQ(painted, 101);
}

}  // namespace
}  // namespace yesterself
