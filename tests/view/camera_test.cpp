#include "view/camera.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "studio.hpp"

namespace yesterself {
namespace {

class CameraOnScreen : public testing::TestWithParam<Rect> {
 protected:
  const Rect screen_ = GetParam();
};

bool holdsAllOf(const Rect& outer, const Rect& inner) {
  return intersection(outer.inset(-1), inner) == inner;
}

TEST_P(CameraOnScreen, FitsAStandardLevelAsLargeAsWholePixelsAllow) {
  const Camera camera = playView(TileMap(32, 16), screen_, {3, 3});
  EXPECT_EQ(camera.tileSize, std::floor(camera.tileSize));
  EXPECT_TRUE(holdsAllOf(screen_, camera.toScreen(Rect{0, 0, 32, 16})));
  EXPECT_TRUE((camera.tileSize + 1) * 32 > screen_.w || (camera.tileSize + 1) * 16 > screen_.h);
}

TEST_P(CameraOnScreen, CentresASmallLevel) {
  const Camera camera = playView(TileMap(9, 5), screen_, {0, 0});
  EXPECT_LE(lengthOf(camera.toScreen(Vec2{4.5F, 2.5F}) - screen_.centre()), 1);
}

TEST_P(CameraOnScreen, FollowsTheFocusWithoutLeavingALargeLevel) {
  for (const Vec2 focus : {Vec2{0.5F, 0.5F}, Vec2{100, 77}, Vec2{255.5F, 255.5F}}) {
    const Camera camera = playView(TileMap(256, 256), screen_, focus);
    EXPECT_TRUE(screen_.inset(-1).contains(camera.toScreen(focus)));
    EXPECT_TRUE(holdsAllOf(camera.toScreen(Rect{0, 0, 256, 256}), screen_));
  }
}

TEST_P(CameraOnScreen, FindsTheTileUnderAPixel) {
  const Camera camera = playView(TileMap(100, 40), screen_, {50.3F, 20.7F});
  for (const Tile tile : {Tile{0, 0}, Tile{50, 20}, Tile{99, 39}, Tile{-2, -1}}) {
    EXPECT_EQ(camera.toTile(camera.toScreen(centreOf(tile))), tile);
  }
}

TEST_P(CameraOnScreen, ZoomsAboutThePointer) {
  const Camera camera = playView(TileMap(100, 40), screen_, {50, 20});
  const Vec2 pointer = screen_.at(0.2F, 0.9F);
  const Camera nearer = zoomed(camera, 2, pointer);
  EXPECT_GT(nearer.tileSize, camera.tileSize);
  EXPECT_LE(lengthOf(nearer.toScreen(camera.toPlace(pointer)) - pointer), 1);
}

TEST_P(CameraOnScreen, IsCoveredExactlyByTheStage) {
  Studio studio(studioRoom());
  Canvas canvas =
      studio.canvas.layer({ceilInt(screen_.right()) + 5, ceilInt(screen_.bottom()) + 5});
  studio.stage.draw(canvas, studio.scene(), playView(studio.level.map(), screen_, {}));
  int wrong = 0;
  for (int y = 0; y < canvas.size().height; y += 3) {
    for (int x = 0; x < canvas.size().width; x += 3) {
      const int wanted = screen_.contains(vec2(x, y)) ? 255 : 0;
      wrong += static_cast<int>(canvas.image().pixel(x, y).a != wanted);
    }
  }
  EXPECT_EQ(wrong, 0);
}

INSTANTIATE_TEST_SUITE_P(Sizes, CameraOnScreen,
                         testing::Values(Rect{0, 0, 1280, 640}, Rect{0, 0, 2560, 500},
                                         Rect{0, 0, 540, 1100}, Rect{12, 33, 801, 533},
                                         Rect{3, 3, 50, 21}));

TEST(Camera, KeepsATileOfOnePixelOnAScreenTooSmallForTheLevel) {
  EXPECT_EQ(wholeView(TileMap(256, 256), {0, 0, 1, 1}).tileSize, 1);
  EXPECT_EQ(playView(TileMap(32, 16), {}, {}).tileSize, 1);
}

TEST(Camera, ShowsAllOfTheLargestLevel) {
  const Rect screen{0, 0, 800, 530};
  EXPECT_TRUE(
      holdsAllOf(screen, wholeView(TileMap(256, 256), screen).toScreen(Rect{0, 0, 256, 256})));
}

TEST(Camera, ZoomsInSmallStepsAndEndsOnWholePixels) {
  const TileMap map(96, 24);
  const Camera close = playView(map, {0, 0, 1280, 640}, {80, 20});
  // As when the timeline opens, and takes some of the screen.
  const Camera whole = wholeView(map, {0, 0, 1280, 480});
  for (const auto& [start, wanted] : {std::pair{close, whole}, std::pair{whole, close}}) {
    Camera camera = glided(start, wanted, 0);
    EXPECT_LE(lengthOf(camera.origin() - start.origin()), 1);
    for (int frame = 0; frame < 90; ++frame) {
      const Camera next = glided(camera, wanted, 1.0F / 60);
      EXPECT_LE(std::abs(next.tileSize - wanted.tileSize),
                std::abs(camera.tileSize - wanted.tileSize));
      EXPECT_NEAR(next.tileSize / camera.tileSize, 1, 0.15F);
      camera = next;
    }
    EXPECT_EQ(camera, wanted);
  }
}

TEST(Camera, GlidesTheSameAtAnyFrameRateAndArrives) {
  const Camera start{{0, 0, 1280, 640}, {20, 10}};
  const Camera wanted{start.screen, {40, 12}};
  Camera fast = start;
  for (int frame = 0; frame < 8; ++frame) {
    fast = glided(fast, wanted, 1.0F / 240);
  }
  EXPECT_NEAR(fast.centre.x, glided(start, wanted, 1.0F / 30).centre.x, 0.001F);
  EXPECT_EQ(glided(glided(fast, wanted, 3), wanted, 0.01F), wanted);
}

}  // namespace
}  // namespace yesterself
