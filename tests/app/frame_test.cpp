#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <vector>

#include "game/play/play_layout.hpp"
#include "rig.hpp"

namespace yesterself {
namespace {

class Frames : public ::testing::Test, public Rig {
 protected:
  /// Where a mouse finds each row of the top screen's menu, from the first: it lights up under it.
  std::vector<Vec2> rowsUnderTheMouse(float across) {
    wait(0.4F);
    std::vector<Vec2> rows;
    const int x = nearestInt(context().canvas.bounds().w * across);
    const auto lit = [&](int y) { return context().canvas.image().pixel(x, y) == kUiAccent; };
    for (int y = 0; y < context().canvas.size().height; y += 6) {
      sendMouseMove(vec2(x, y));
      frame();
      if (lit(y)) {
        rows.push_back(vec2(x, y));
      }
      while (lit(y)) {
        ++y;
      }
    }
    return rows;
  }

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
  // The third of five houses stands in the middle.
  click({middle.x, context().ui.px(400)});
  EXPECT_THAT(windowTitle(), ::testing::HasSubstr("dawn 3"));
}

TEST_F(Frames, TheMouseAloneWorksThePauseMenuAndTheResults) {
  constexpr float kAcrossPauseRows = 0.115F;
  constexpr float kAcrossResultsRows = 0.89F;
  startPlaying();
  click(layOutPlay(context().ui, 1, false).menuButton().centre());
  const std::vector<Vec2> pause = rowsUnderTheMouse(kAcrossPauseRows);
  ASSERT_EQ(pause.size(), 7U);
  click(pause[2]);
  click(layOutPlay(context().ui, 1, false).menuButton().centre());
  click(context().canvas.bounds().at(0.7F, 0.5F));
  EXPECT_EQ(recordOf(context().saves.progress(), "1-dawn/1").hintsSeen, 2);
  click(layOutPlay(context().ui, 1, false).menuButton().centre());
  click(pause[0]);
  winLevel();
  click(rowsUnderTheMouse(kAcrossResultsRows).at(0));
  EXPECT_THAT(windowTitle(), ::testing::HasSubstr("dawn 2"));
}

TEST_F(Frames, APadAloneOpensAndLeavesEveryScreenOfTheMenus) {
  launch();
  VirtualPad pad;
  frame();
  const auto visitNext = [&](const std::string& name) {
    const std::string from = screen();
    tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A});
    EXPECT_EQ(screen(), name);
    tap(pad, {SDL_CONTROLLER_BUTTON_B});
    EXPECT_EQ(screen(), from);
  };
  tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_UP});
  visitNext("credits");
  visitNext("settings");
  tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_UP});
  visitNext("replays");
  tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
            SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_UP});
  ASSERT_EQ(screen(), "pause");
  visitNext("settings");
  visitNext("controls");
  visitNext("dialog");
}

TEST_F(Frames, ThePointerHidesWhileTheKeysAreInUse) {
  launch();
  tap({SDL_SCANCODE_DOWN});
  frame(4);
  EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
  sendMouseMove({10, 10});
  sendMouseMove({20, 10});
  frame(4);
  frame(4);
  EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
}

TEST(Screensaver, IsKeptOffOnlyWhileTimeRunsOrAPadIsInUse) {
  Rig rig;
  rig.startPlaying();
  rig.tap({SDL_SCANCODE_RIGHT});
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());
  rig.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN});
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
  VirtualPad pad;
  rig.frame();
  rig.tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN});
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());
  rig.frame(61);
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

}  // namespace
}  // namespace yesterself
