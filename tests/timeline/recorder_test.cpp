#include <gmock/gmock.h>

#include "timeline/stories.hpp"

namespace yesterself {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Recording : public testing::Test {
 protected:
  void play(int ticks) {
    for (; ticks > 0; --ticks) {
      timeline.play(keys);
    }
  }
  void tap(Key key) {
    keys.keyDown(key);
    keys.keyUp(key);
  }
  void rewind(int ticks) {
    timeline.scrub(Ticks{-ticks});
    keys.carryOver();
  }
  std::span<const Press> presses() const { return timeline.tapesSoFar().back().presses(); }

  Timeline timeline = timelineOf(hall());
  RealKeyboard keys;
};

TEST_F(Recording, APressGrowsWhileItIsHeld) {
  play(3);
  keys.keyDown(Key::right);
  play(4);
  EXPECT_THAT(presses(), ElementsAre(press(Key::right, 3, 4)));
  play(2);
  keys.keyUp(Key::right);
  play(5);
  EXPECT_THAT(presses(), ElementsAre(press(Key::right, 3, 6)));
}

TEST_F(Recording, ATapBetweenTwoTicksActsForOne) {
  tap(Key::jump);
  EXPECT_TRUE(keys.hasFreshPress());
  play(2);
  EXPECT_THAT(presses(), ElementsAre(press(Key::jump, 0)));
  EXPECT_FALSE(timeline.world().live().body.footing);
}

TEST_F(Recording, LettingGoAndPressingBetweenTwoTicksIsANewPress) {
  keys.keyDown(Key::jump);
  play(2);
  keys.keyUp(Key::jump);
  keys.keyDown(Key::jump);
  play(2);
  EXPECT_THAT(presses(), ElementsAre(press(Key::jump, 0, 2), press(Key::jump, 2, 2)));
}

TEST_F(Recording, KeyRepeatLeavesTheTapeUnchanged) {
  for (int repeat = 0; repeat < 10; ++repeat) {
    keys.keyDown(Key::jump);
    play(2);
  }
  EXPECT_THAT(presses(), ElementsAre(press(Key::jump, 0, 20)));
}

TEST_F(Recording, ASlowedSelfGetsATapThatFallsOnATickItSkips) {
  timeline = timelineOf(hall({{Stasis{.rate = Pace::slowed}, {15, 4}}}));
  play(1);
  tap(Key::jump);
  keys.click({Pixels{5}, Pixels{6}});
  play(4);
  EXPECT_THAT(presses(), ElementsAre(press(Key::jump, 1)));
  EXPECT_EQ(timeline.tapes()[0].clicks().size(), 1U);
}

TEST_F(Recording, AFrozenSelfDropsTapsAndKeepsAHeldDirection) {
  timeline =
      timelineOf(hall({{Timer{{"b"}, 30_ticks}, {0, 0}}, {Stasis{.when = when("b")}, {15, 4}}}));
  tap(Key::jump);
  keys.keyDown(Key::left);
  play(40);
  EXPECT_THAT(presses(), ElementsAre(press(Key::left, 0, 10)));
}

TEST_F(Recording, KeysHeldAcrossARewindAreNeitherStuckNorLost) {
  keys.keyDown(Key::right);
  play(20);
  keys.keyUp(Key::right);
  keys.keyDown(Key::left);
  keys.keyDown(Key::use);
  play(5);
  rewind(15);
  play(3);
  EXPECT_THAT(presses(), ElementsAre(press(Key::right, 0, 10), press(Key::left, 10, 3)));
}

TEST_F(Recording, AJumpHeldAcrossARewindGoesOnButStartsNothing) {
  play(10);
  keys.keyDown(Key::jump);
  play(10);
  rewind(5);
  play(8);
  EXPECT_THAT(presses(), ElementsAre(press(Key::jump, 10, 13)));
  rewind(20);
  play(30);
  EXPECT_THAT(presses(), IsEmpty());
}

TEST_F(Recording, OnlyDirectionsCarryOverAWarp) {
  for (const Key key : {Key::right, Key::jump, Key::use}) {
    keys.keyDown(key);
  }
  play(2);
  keys.keyDown(Key::warp);
  play(1);
  ASSERT_EQ(timeline.phase(), LoopPhase::loopOver);
  timeline.resume();
  keys.carryOver();
  EXPECT_FALSE(keys.hasFreshPress());
  play(4);
  EXPECT_THAT(presses(), ElementsAre(press(Key::right, 0, 4)));
}

TEST_F(Recording, LosingFocusReleasesEverything) {
  keys.keyDown(Key::right);
  play(2);
  keys.releaseAll();
  play(2);
  EXPECT_THAT(presses(), ElementsAre(press(Key::right, 0, 2)));
}

TEST_F(Recording, AWarpNeedsThePodAndASelfThatHasActed) {
  tap(Key::warp);
  play(1);
  keys.keyDown(Key::right);
  play(40);
  EXPECT_FALSE(timeline.canWarp());
  tap(Key::warp);
  play(1);
  EXPECT_THAT(presses(), ElementsAre(press(Key::right, 1, 41)));
  rewind(38);
  EXPECT_TRUE(timeline.canWarp());
}

TEST_F(Recording, TheUseButtonDropsWhenCarryingOrHoldingUpOrDown) {
  Blueprint level = hall();
  level.things = {{Crate{}, inHall(16)}};
  timeline = timelineOf(level);
  tap(Key::use);
  play(2);
  keys.keyDown(Key::use);
  play(3);
  keys.keyUp(Key::use);
  tap(Key::down);
  tap(Key::use);
  play(1);
  EXPECT_THAT(presses(), ElementsAre(press(Key::use, 0), press(Key::drop, 2, 3),
                                     press(Key::down, 5), press(Key::drop, 5)));
}

}  // namespace
}  // namespace yesterself
