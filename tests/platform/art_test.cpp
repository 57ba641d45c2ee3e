#include "platform/art.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>

#include "platform/sprites.hpp"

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

  /// The same for a picture that can be painted in bands, in which each row holds its own number.
  Picture askInBands(int side, std::uint64_t variant = 0) {
    return art.get({"striped", variant}, {side, side}, [&](Band band) {
      pixelsPainted += band.whole.width * band.rows;
      Image image(band.size());
      for (int y = 0; y < band.rows; ++y) {
        image.row(y)[0] = band.top + y;
      }
      return image;
    });
  }

  /// Returns the most pixels that one frame painted.
  int sharpen(int side, std::uint64_t variant = 0) {
    int most = 0;
    for (int frame = 0; frame < 100; ++frame) {
      art.startFrame();
      pixelsPainted = 0;
      askInBands(side, variant);
      most = std::max(most, pixelsPainted);
    }
    return most;
  }

  int pixelsPainted = 0;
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

TEST_F(KeptArt, SharpensALargePictureOverManyFrames) {
  askInBands(100);
  EXPECT_LE(sharpen(900), 80'000);
  EXPECT_FALSE(art.rough());
  const Picture sharp = askInBands(900);
  ASSERT_EQ(sharp.size(), (PixelSize{900, 900}));
  for (int y = 0; y < 900; ++y) {
    ASSERT_EQ(sharp.image().row(y)[0], static_cast<Texel>(y));
  }
}

TEST_F(KeptArt, OnlySketchesALargePictureThatFirstShowsInMidZoom) {
  art.startFrame();
  EXPECT_EQ(askInBands(400).size().width, 400);
  art.startFrame();
  askInBands(410);
  EXPECT_LE(sharpen(700, 1), 80'000);
  EXPECT_EQ(askInBands(700, 1).size().width, 700);
}

TEST_F(KeptArt, StartsAHugePictureAtHalfItsSize) {
  art.startFrame();
  EXPECT_EQ(askInBands(800).size().width, 400);
  EXPECT_TRUE(art.rough());
  sharpen(800);
  EXPECT_EQ(askInBands(800).size().width, 800);
}

TEST(SvgBands, JoinIntoTheWholePicture) {
  const std::string drawing = R"*(><linearGradient id="g" x2="0" y2="1">
      <stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
      <rect x="2" y="3" width="20" height="80%" fill="url(#g)"/>
      <circle cx="25" cy="15" r="9" stroke="currentColor" stroke-width="3"/></svg>)*";
  for (const char* tag : {R"(<svg viewBox="0 0 40 30")", R"(<svg viewBox="-2 1 40 30")"}) {
    for (const PixelSize size : {PixelSize{80, 60}, PixelSize{20, 90}}) {
      const Image whole = padded(svgImage(tag + drawing, {size}, kWhite), 2);
      Image joined;
      for (Band band{size, 0, 30}; band.top < size.height; band.top += band.rows) {
        joined.append(padded(svgImage(tag + drawing, band, kWhite), 2, band));
      }
      ASSERT_EQ(joined.size(), whole.size());
      for (int y = 0; y < whole.height(); ++y) {
        for (int x = 0; x < whole.width(); ++x) {
          ASSERT_NEAR(greyOf(joined.row(y)[x]), greyOf(whole.row(y)[x]), 6) << x << ", " << y;
        }
      }
    }
  }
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
