// The game on a phone held sideways, by fingers alone.

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "game/play/play_screen.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

constexpr PixelSize kPhoneScreen{844, 390};

class ByTouch : public ::testing::Test {
 protected:
  void SetUp() override {
    rig.launch();
    finger(SDL_FINGERUP, {});
  }

  void finger(SDL_EventType type, Vec2 at, int id = 0) {
    const Rect window = rig.context().canvas.bounds();
    sendFinger(type, id, {at.x / window.w, at.y / window.h});
    rig.frame();
  }

  void tap(Vec2 at) {
    finger(SDL_FINGERDOWN, at);
    finger(SDL_FINGERUP, at);
  }

  void hold(Vec2 at, float seconds) {
    finger(SDL_FINGERDOWN, at);
    rig.wait(seconds);
    finger(SDL_FINGERUP, at);
  }

  void drag(Vec2 from, Vec2 to) {
    finger(SDL_FINGERDOWN, from);
    finger(SDL_FINGERMOTION, mix(from, to, 0.5F));
    finger(SDL_FINGERMOTION, to);
    finger(SDL_FINGERUP, to);
  }

  const TouchControls& shown() { return rig.context().ui.touchControls; }

  Vec2 button(Action action) {
    const auto found = std::ranges::find(shown().buttons, action, &TouchButton::action);
    if (found == shown().buttons.end()) {
      throw std::runtime_error("there is no button for " + std::string(nameOf(action)));
    }
    return found->area.centre();
  }

  Vec2 arm(Vec2 way) {
    return shown().cross.value().centre + way * (shown().cross.value().radius * 0.7F);
  }

  /// A floor with the pod at its left, and whatever else is given.
  void play(const std::string& floor, const std::string& things = "") {
    const std::string wall = '"' + std::string(floor.size(), '#') + '"';
    const std::string air = '"' + std::string(floor.size(), '.') + '"';
    writeTestFile(rig.scratch() / "room.json", R"({"map": [)" + air + "," + air + ",\"" + floor +
                                                   "\"," + wall + R"(], "things": [)" + things +
                                                   "]}");
    rig.drop(rig.scratch() / "room.json");
    rig.await("play");
    rig.frame();
  }

  const PlaySession& session() {
    return dynamic_cast<const PlayScreen&>(*rig.context().screens.open().back()).session();
  }
  const Timeline& timeline() { return session().timeline(); }
  PlayLayout layout(bool open) {
    return layOutPlay(rig.context().ui, timeline().tapes().size(), open);
  }

  Rig rig{kPhoneScreen};
};

TEST_F(ByTouch, FromTheTitleThroughAHintToAWinAndBackToTheMap) {
  constexpr Vec2 kFirstOfTitle{100, 165};
  constexpr Vec2 kBack{35, 372};
  tap(kFirstOfTitle);
  ASSERT_EQ(rig.screen(), "story");
  tap({400, 100});
  ASSERT_EQ(rig.screen(), "play");
  tap(button(Action::pause));
  ASSERT_EQ(rig.screen(), "pause");
  tap({560, 200});
  hold(button(Action::jump), 0.4F);
  tap(button(Action::warp));
  rig.await("results");
  tap(kBack);
  ASSERT_EQ(rig.screen(), "map");
  tap({400, 300});
  rig.frame();
  EXPECT_THAT(rig.windowTitle(), ::testing::HasSubstr("dawn 2"));
}

TEST_F(ByTouch, OneThumbRunsWhileTheOtherJumpsOverSpikes) {
  play("#P...^......C#");
  finger(SDL_FINGERDOWN, arm({1, 0}), 1);
  while (timeline().world().live().body.feet.x < tileEdge(4)) {
    rig.frame(1.0F / 60);
  }
  hold(button(Action::jump), 0.4F);
  rig.wait(1);
  EXPECT_EQ(timeline().phase(), LoopPhase::playing);
  EXPECT_GT(timeline().world().live().body.feet.x, tileEdge(7));
}

TEST_F(ByTouch, ADeathIsTakenBackByGoingBackOrByRewinding) {
  play("#P...^......C#");
  hold(arm({1, 0}), 2);
  ASSERT_EQ(timeline().phase(), LoopPhase::failed);
  tap(button(Action::warp));
  EXPECT_EQ(timeline().phase(), LoopPhase::playing);
  hold(arm({1, 0}), 2);
  hold(button(Action::rewind), 2);
  EXPECT_EQ(timeline().tick(), 0_ticks);
}

TEST_F(ByTouch, ATapBesideABeaconLightsIt) {
  play("#P..........C#", R"({"type": "beacon", "at": [6, 0], "signal": "a"})");
  const Camera camera = playView(timeline().level().map(), layout(false).scene, {});
  tap(camera.toScreen(centreOf(Tile{7, 1})));
  EXPECT_TRUE(timeline().world().thing(ThingId{0}).on);
}

TEST_F(ByTouch, OneDragOpensTheTimelineAndMovesThroughItAndItsButtonsEdit) {
  play("#P..........C#");
  tap(button(Action::jump));
  rig.wait(3);
  const Rect lanes = layout(false).lanes;
  drag(lanes.at(0.3F, 0.2F), layout(true).lanes.at(0.1F, 0.9F));
  ASSERT_TRUE(session().desk());
  const Ticks dragged = timeline().tick();
  EXPECT_NEAR(dragged.count, 90, 5);
  tap(button(Action::right));
  EXPECT_EQ(timeline().tick(), dragged + 1_ticks);
  tap(layout(true).numbers.centre());
  EXPECT_EQ(session().desk()->lane(), SelfId{0});
  tap(layout(true).buttons.at(0.5F, 0.5F));
  EXPECT_TRUE(timeline().tapes().front().empty());
  tap(layout(true).buttons.at(0.97F, 0.5F));
  EXPECT_FALSE(session().desk());
}

TEST_F(ByTouch, TheControlsHideAtAKeyAndComeBackAtATouch) {
  play("#P..........C#");
  rig.tap({SDL_SCANCODE_RIGHT});
  EXPECT_TRUE(shown().buttons.empty() && !shown().cross);
  tap({400, 60});
  EXPECT_TRUE(shown().cross);
}

TEST_F(ByTouch, NoControlCoversAnotherOrLeavesTheScreen) {
  play("#P" + std::string(60, '.') + "C#", R"({"type": "beacon", "at": [6, 0], "signal": "a"})");
  for (const PixelSize size : {PixelSize{568, 320}, {667, 375}, {932, 330}, {1024, 768}}) {
    rig.resize(size);
    rig.wait(0.2F);
    ASSERT_EQ(shown().buttons.size(), 10);
    for (const TouchButton& one : shown().buttons) {
      EXPECT_GE(std::min(one.area.w, one.area.h), 29) << size.width << nameOf(one.action);
      EXPECT_EQ(shown().buttonAt(one.area.centre()), one.action);
      EXPECT_FALSE(shown().onCross(one.area.centre()));
      EXPECT_TRUE(rectOf(size).contains(one.area.corner()) &&
                  rectOf(size).contains(one.area.at(1, 1)));
    }
  }
}

}  // namespace
}  // namespace yesterself
