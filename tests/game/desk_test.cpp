#include <gmock/gmock.h>

#include "sitting.hpp"

namespace yesterself {
namespace {

/// Two loops that stand, and the start of a third.
class TheOpenTimeline : public ::testing::Test, public Sitting {
 protected:
  TheOpenTimeline() : Sitting(twoFloors(), {holdingUntil(3_seconds), holdingUntil(5_seconds)}) {
    tap(Action::timeline);
  }

  void dragTo(Ticks tick) {
    pointing.draggedTo = tick;
    frame();
  }
  void focusOn(DeskButton button) {
    while (session.desk()->focus() != button) {
      tap(Nav::right);
    }
  }
  const Tape& tape(std::size_t index) const { return timeline.tapes()[index]; }
};

TEST_F(TheOpenTimeline, ATapStepsOneTickAndAHoldScrubsIntoTheFuture) {
  tap(Action::right);
  pass(0.5F);
  EXPECT_EQ(timeline.tick(), 1_ticks);
  hold(Action::right, 1.5F);
  EXPECT_GT(timeline.tick(), 2_seconds);
  EXPECT_TRUE(tape(2).empty());
}

TEST_F(TheOpenTimeline, ClosingItWithNoEditGoesBackToWherePlayWas) {
  dragTo(2_seconds);
  tap(Action::timeline);
  EXPECT_FALSE(session.desk());
  EXPECT_EQ(timeline.tick(), 0_ticks);
}

TEST_F(TheOpenTimeline, StretchesEveryIdleTapeOrOneLane) {
  dragTo(2_seconds);
  tap(Action::view);
  EXPECT_EQ(tape(0), holdingUntil(210_ticks));
  EXPECT_EQ(tape(1), holdingUntil(330_ticks));

  pointing.lane = SelfId{1};
  frame();
  tap(Action::slow);
  tap(Action::slow);
  EXPECT_EQ(tape(0), holdingUntil(210_ticks));
  EXPECT_EQ(tape(1), holdingUntil(270_ticks));
  EXPECT_EQ(session.remark()->amount, -1_seconds);
}

TEST_F(TheOpenTimeline, AHeldStretchRepeats) {
  dragTo(2_seconds);
  hold(Action::view, 1.5F);
  EXPECT_GE(*tape(0).warp(), *holdingUntil(6_seconds).warp());
}

TEST_F(TheOpenTimeline, SaysWhyNothingCanBeStretched) {
  dragTo(30_ticks);
  tap(Action::view);
  EXPECT_EQ(session.remark()->kind, Remark::Kind::nobodyIdle);
  EXPECT_FALSE(timeline.canUndo());
}

TEST_F(TheOpenTimeline, NeverCutsOrProlongsARunOnAChosenLane) {
  dragTo(20_ticks);
  tap(Nav::down);
  for (const Action stretch : {Action::slow, Action::view}) {
    tap(stretch);
    EXPECT_EQ(session.remark()->kind, Remark::Kind::moving);
  }
  EXPECT_FALSE(timeline.canUndo());
}

TEST(Stretching, SaysWhichLoopItBreaks) {
  Sitting player(twoFloors(), {holdingUntil(200_ticks), fetchingTheCore()});
  player.tap(Action::timeline);
  player.pointing = {.draggedTo = 75_ticks, .lane = SelfId{0}};
  player.frame();
  player.tap(Action::view);
  EXPECT_FALSE(player.session.desk()->brokenLoop());
  for (int cut = 0; cut < 4; ++cut) {
    player.tap(Action::slow);
  }
  EXPECT_EQ(player.session.desk()->brokenLoop(), LoopId{1});
}

TEST_F(TheOpenTimeline, ARetakeKeepsTheLaterLoops) {
  dragTo(2_seconds);
  tap(Nav::down);
  tap(Nav::accept);
  EXPECT_EQ(timeline.loop(), LoopId{0});
  EXPECT_EQ(timeline.tick(), 2_seconds);

  hold(Action::left, 1.5F);
  tap(Action::warp);
  untilLoop(3);
  EXPECT_LT(*tape(0).warp(), 4_seconds);
  EXPECT_EQ(tape(1), holdingUntil(5_seconds));
}

TEST_F(TheOpenTimeline, ARetakeFromAfterTheWarpStartsJustBeforeIt) {
  dragTo(6_seconds);
  tap(Nav::down);
  tap(Nav::accept);
  EXPECT_EQ(timeline.phase(), LoopPhase::playing);
  EXPECT_EQ(timeline.tick(), *tape(0).warp());
}

TEST_F(TheOpenTimeline, RehearseGoesThroughTheDoorsAndThenOff) {
  tap(Action::use);
  EXPECT_EQ(timeline.rehearsing(), ThingId{1});
  tap(Action::use);
  EXPECT_FALSE(timeline.rehearsing());
  pointing.clicked = centreOf(Tile{5, 3});
  frame();
  EXPECT_EQ(timeline.rehearsing(), ThingId{1});
}

TEST_F(TheOpenTimeline, APadAloneMakesEveryEdit) {
  controls.device = Device::pad;
  down(Action::forward);
  until([&] { return timeline.tick() >= 90_ticks; });
  up(Action::forward);
  tap(Nav::down);
  focusOn(DeskButton::longer);
  tap(Nav::accept);
  EXPECT_EQ(tape(0), holdingUntil(210_ticks));

  focusOn(DeskButton::deleteLoop);
  tap(Nav::accept);
  EXPECT_EQ(tape(0), holdingUntil(5_seconds));
  focusOn(DeskButton::undo);
  tap(Nav::accept);
  tap(Nav::accept);
  EXPECT_EQ(tape(0), holdingUntil(3_seconds));
  focusOn(DeskButton::redo);
  tap(Nav::accept);
  EXPECT_EQ(tape(0), holdingUntil(210_ticks));

  tap(Nav::down);
  focusOn(DeskButton::retake);
  tap(Nav::accept);
  EXPECT_FALSE(session.desk());
  EXPECT_TRUE(timeline.retaking());
}

TEST(Advising, ADoorHeldTooBrieflyIsMendedInThreePresses) {
  Sitting player(twoFloors(), {holdingUntil(2_seconds)});
  player.hold(Action::jump, 6);
  EXPECT_FALSE(player.session.advice());
  player.hold(Action::right, 1);
  ASSERT_TRUE(player.session.advice());
  const Tape played = player.timeline.tapes().back();

  player.tap(Action::timeline);
  player.tap(Action::view);
  player.tap(Action::timeline);
  EXPECT_EQ(player.timeline.tapes().back(), played);
  EXPECT_EQ(player.timeline.tick(), played.length());
  player.runThereAndBack();
  player.untilPhase(LoopPhase::won);
}

TEST(Advising, NoneIsGivenWhileTheDoorHasYetToOpen) {
  Sitting player(twoFloors(), {Tape({{Key::right, 5_seconds, 70_ticks},
                                     {Key::left, 8_seconds, 80_ticks},
                                     {Key::warp, 10_seconds}})});
  player.hold(Action::jump, 1);
  player.hold(Action::right, 1);
  EXPECT_FALSE(player.session.advice());
}

TEST(Advising, AStrandedSelfPointsAtTheWaitThatWouldSaveIt) {
  Blueprint level = twoFloors();
  level.maxLoops = 2;
  Sitting player(level, {holdingUntil(130_ticks), fetchingTheCore()});
  player.down(Action::forward);
  player.untilPhase(LoopPhase::failed);
  player.up(Action::forward);
  player.pass(0.1F);
  ASSERT_TRUE(player.session.advice());
  player.tap(Action::timeline);
  player.tap(Action::view);
  player.tap(Action::timeline);
  EXPECT_EQ(player.wins, 1);
}

}  // namespace
}  // namespace yesterself
