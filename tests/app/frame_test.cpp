#include <gmock/gmock.h>

#include <optional>

#include "rig.hpp"

namespace yesterself {
namespace {

class Frames : public ::testing::Test, public Rig {
 protected:
  /// The middle of the lowest run of the focus's colour down the left of the title.
  std::optional<Vec2> focusedRow() {
    const Image& picture = context().canvas.image();
    const int x = nearestInt(context().ui.px(58));
    int bottom = picture.height() - 1;
    while (bottom > 0 && picture.pixel(x, bottom) != kUiAccent) {
      --bottom;
    }
    return bottom == 0 ? std::nullopt
                       : std::optional(vec2(x, bottom) - Vec2{0, context().ui.px(20)});
  }
};

TEST_F(Frames, LosingFocusOrAPadPausesTheGame) {
  startPlaying();
  tap({SDL_SCANCODE_SPACE});
  sendFocusLost();
  frame();
  EXPECT_EQ(screen(), "pause");
  {
    VirtualPad pad;
    frame();
    tap(pad, {SDL_CONTROLLER_BUTTON_START});
    EXPECT_EQ(screen(), "play");
  }
  frame();
  EXPECT_EQ(screen(), "pause");
}

TEST_F(Frames, APausedGameSleepsUntilThePlayerActs) {
  startPlaying();
  tap({SDL_SCANCODE_SPACE});
  EXPECT_FALSE(app().idle());
  tap({SDL_SCANCODE_ESCAPE});
  wait(1);
  EXPECT_TRUE(app().idle());
  tap({SDL_SCANCODE_DOWN});
  EXPECT_FALSE(app().idle());
}

TEST_F(Frames, ClicksLandOnWhatIsDrawnInAWindowOfAnyShape) {
  for (const PixelSize size :
       {PixelSize{320, 240}, {800, 600}, {1720, 480}, {540, 960}, {1920, 1080}}) {
    resize(size);
    launch();
    ASSERT_EQ(context().canvas.size(), size);
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    const std::optional<Vec2> settings = focusedRow();
    ASSERT_TRUE(settings) << size.width;
    tap({SDL_SCANCODE_UP});
    click(*settings);
    EXPECT_EQ(screen(), "settings") << size.width;
    click(context().canvas.bounds().at(0, 1) + Vec2{50, -24} * context().ui.px(1));
    EXPECT_EQ(screen(), "title") << size.width;
  }
}

TEST_F(Frames, TheMouseAloneLeadsFromTheTitleThroughTheMapToALevel) {
  launch();
  const Vec2 middle = context().canvas.bounds().centre();
  click(focusedRow().value());
  ASSERT_EQ(screen(), "story");
  sendMouseButton(middle, true, SDL_BUTTON_RIGHT);
  frame();
  ASSERT_EQ(screen(), "map");
  // The third of five islands floats high in the middle.
  click({middle.x, context().ui.px(240)});
  EXPECT_THAT(windowTitle(), ::testing::HasSubstr("dawn 3"));
}

}  // namespace
}  // namespace yesterself
