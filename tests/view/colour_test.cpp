#include <gtest/gtest.h>

#include <set>
#include <utility>
#include <vector>

#include "studio.hpp"
#include "support/scenes.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

/// Only the outline of what is drawn, so that no difference comes from colour.
Image silhouetteOf(const Canvas& canvas) {
  Image shape = canvas.image();
  for (int y = 0; y < shape.height(); ++y) {
    for (Texel& texel : shape.row(y)) {
      texel = alphaOf(texel) * 0x010101U | texelOf(kBlack);
    }
  }
  return shape;
}

template <class Test>
int countPixels(const Image& image, const Rect& area, Test test) {
  int count = 0;
  for (int y = floorInt(area.y); y < floorInt(area.bottom()); ++y) {
    for (int x = floorInt(area.x); x < floorInt(area.right()); ++x) {
      count += static_cast<int>(test(image.pixel(x, y)));
    }
  }
  return count;
}

bool looksRed(Colour colour) {
  return colour.r > 180 && colour.r > 2 * colour.g && colour.r > 1.7 * colour.b;
}

TEST(Colour, TwelveSignalsDifferByShapeAlone) {
  Canvas canvas({14, 14});
  std::vector<Image> shapes;
  for (int signal = 0; signal < 12; ++signal) {
    canvas.clear(kClear);
    drawSignalSymbol(canvas, static_cast<SignalId>(signal), canvas.bounds());
    shapes.push_back(silhouetteOf(canvas));
  }
  expectAllDifferentInGrey(shapes, 30);
}

TEST(Colour, AHundredSignalsEachHaveTheirOwnColourAndSymbol) {
  std::set<std::pair<std::string_view, int>> looks;
  for (int signal = 0; signal < 100; ++signal) {
    const Colour colour = signalColour(static_cast<SignalId>(signal));
    looks.emplace(signalSymbol(static_cast<SignalId>(signal)),
                  (colour.r * 256 + colour.g) * 256 + colour.b);
  }
  EXPECT_EQ(looks.size(), 100);
}

TEST(Colour, AllSixteenSelvesDifferInGreyscale) {
  Canvas canvas({48, 48});
  std::vector<Image> robots;
  for (int self = 0; self < kMaxLoops; ++self) {
    canvas.clear(kInk);
    drawRobotIcon(canvas, static_cast<SelfId>(self),
                  self == kMaxLoops - 1 ? SelfKind::live : SelfKind::past, canvas.bounds());
    robots.push_back(canvas.image());
  }
  expectAllDifferentInGrey(robots, 20);
}

TEST(Colour, NineSelvesDifferByOutlineAlone) {
  Canvas canvas({64, 64});
  std::vector<Image> outlines;
  for (int self = 0; self < 10; ++self) {
    canvas.clear(kClear);
    drawRobotIcon(canvas, static_cast<SelfId>(self), self == 9 ? SelfKind::live : SelfKind::past,
                  canvas.bounds());
    outlines.push_back(silhouetteOf(canvas));
  }
  expectAllDifferentInGrey(outlines, 60);
}

TEST(Colour, SelvesAreBluerThanGreenAndSignalsGreenerThanBlue) {
  for (int index = 0; index < kMaxLoops; ++index) {
    const Colour self = selfColour(static_cast<SelfId>(index));
    const Colour signal = signalColour(static_cast<SignalId>(index));
    EXPECT_GT(self.b, self.g + 20) << index;
    EXPECT_GT(signal.g, signal.b + 20) << index;
  }
}

TEST(Colour, NoSelfOrSignalIsRedOrAsBrightAsTheLiveSelf) {
  for (int index = 0; index < kMaxLoops; ++index) {
    for (const Colour colour :
         {selfColour(static_cast<SelfId>(index)), signalColour(static_cast<SignalId>(index))}) {
      EXPECT_FALSE(looksRed(colour)) << index;
      EXPECT_LT(lumaOf(colour), lumaOf(kLiveShell) - 10) << index;
    }
  }
}

TEST(Colour, OnlyDeadlyKindsAreRed) {
  Canvas canvas({64, 64});
  for (const Kind& kind : allKinds()) {
    const std::string_view type = infoOf(kind).type;
    canvas.clear(kInk);
    drawThingIcon(canvas, kind, canvas.bounds());
    EXPECT_EQ(countPixels(canvas.image(), canvas.bounds(), looksRed) > 0,
              type == "laser" || type == "cannon" || type == "crawler" || type == "bomb")
        << type;
  }
}

TEST(Colour, InEveryThemeTheLiveSelfIsBrightestAndNothingHarmlessIsRed) {
  const auto brilliant = [](Colour colour) { return lumaOf(colour) > 230; };
  for (const Theme& theme : allThemes()) {
    Blueprint room = studioRoom({{Plate{{"a"}}, {4, 6}}, {Door{when("a")}, {9, 5}}});
    room.theme = theme.name;
    Studio studio(room, 2);
    studio.place(SelfId{1}, {6, 6});
    const Image picture = studio.picture();
    const Rect whole = studio.canvas.bounds();
    const int onSelf = countPixels(picture, studio.camera().toScreen(Rect{6, 6, 1, 1}), brilliant);
    EXPECT_GT(onSelf, countPixels(picture, whole, brilliant) - onSelf) << theme.name;
    EXPECT_EQ(countPixels(picture, whole, looksRed), 0) << theme.name;
  }
}

}  // namespace
}  // namespace yesterself
