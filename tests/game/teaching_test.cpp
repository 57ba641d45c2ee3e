#include <gmock/gmock.h>

#include "screen_fixture.hpp"
#include "sim/things/gate.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// A gate stops the live self three tiles from the pod. A past self walks on through it.
Blueprint gatedFloor() {
  Blueprint level = twoFloors();
  level.things = {{Gate{}, {4, 4}}};
  return level;
}

void walkIntoTheGateAndGoHome(Sitting& player) {
  player.hold(Action::right, 2);
  player.tap(Action::warp);
  player.until([&] { return !player.session.homing(); });
}

TEST(ADoomedWarp, IsHeldBackOnceAndThenGoesBackToItsOwnLoop) {
  Sitting player(gatedFloor());
  walkIntoTheGateAndGoHome(player);
  player.pass(10);
  ASSERT_EQ(player.session.remark().value().kind, Remark::Kind::doomedWarp);
  EXPECT_FALSE(player.timeline.tapes().front().warp());

  player.tap(Action::warp);
  player.untilLoop(2);
  player.tap(Action::down);
  player.untilPhase(LoopPhase::failed);
  player.tap(Action::warp);
  EXPECT_EQ(player.timeline.loop(), LoopId{0});
  EXPECT_EQ(player.timeline.phase(), LoopPhase::playing);
}

TEST(ADoomedWarp, IsHeldBackInThePodToo) {
  Sitting player(gatedFloor());
  player.hold(Action::right, 2);
  player.hold(Action::left, 0.5F);
  ASSERT_TRUE(player.timeline.canWarp());
  player.tap(Action::warp);
  EXPECT_EQ(player.session.remark().value().kind, Remark::Kind::doomedWarp);
  player.tap(Action::warp);
  player.untilLoop(2);
}

TEST(TheFirstWarp, RunsTheRoomBackAndLaterOnesDoNot) {
  Sitting player(twoFloors());
  player.session.tutor().startFrom({PlayTools{}, false});
  player.runThereAndBack();
  const Tape played = player.timeline.tapes().front();
  player.until([&] { return player.session.shuttle().rewinding(); });
  player.until([&] { return player.timeline.tick() < 1_seconds; });
  EXPECT_EQ(player.timeline.loop(), LoopId{0});
  player.untilLoop(2);
  EXPECT_EQ(player.timeline.tapes().front(), played);
  player.runThereAndBack();
  player.pass(1);
  EXPECT_EQ(player.timeline.loop(), LoopId{2});
}

TEST(Tools, ComeOneAtATimeWithTheLevelsThatNeedThem) {
  Syllabus syllabus;
  Blueprint level = twoFloors();
  level.par = 1;
  syllabus.meet(level, true);
  level.par = 2;
  for (const PlayTool next : {PlayTool::lanes, PlayTool::timeline, PlayTool::retake}) {
    EXPECT_FALSE(syllabus.schooling().tools.has(next));
    syllabus.meet(level, false);
    EXPECT_TRUE(syllabus.schooling().tools.has(next));
  }
  EXPECT_FALSE(syllabus.schooling().hasWarped);
  EXPECT_FALSE(syllabus.schooling().tools.has(PlayTool::rehearse));
  syllabus.meet(gatedFloor(), false);
  EXPECT_TRUE(syllabus.schooling().tools.has(PlayTool::rehearse));
}

TEST(Tools, AreShownOnceTheyAreNeededOrAskedFor) {
  Sitting player(twoFloors(), {holdingUntil(2_seconds)});
  player.session.tutor().startFrom({PlayTools{}});
  player.hold(Action::jump, 6);
  EXPECT_FALSE(player.session.tutor().tools().has(PlayTool::timeline));
  player.hold(Action::right, 1);
  EXPECT_TRUE(player.session.tutor().tools().has(PlayTool::timeline));
  player.tap(Action::timeline);
  EXPECT_THAT(player.session.desk()->buttons(), ElementsAre(DeskButton::shorter, DeskButton::longer,
                                                            DeskButton::undo, DeskButton::close));
  player.session.tutor().showAllTools(true);
  EXPECT_TRUE(player.session.tutor().tools().has(PlayTool::rehearse));
}

TEST(ARehearsal, StartsByItselfAtAGateAndEndsWithTheLoop) {
  Sitting player(gatedFloor());
  player.hold(Action::right, 2);
  EXPECT_EQ(player.timeline.rehearsing(), ThingId{0});
  player.hold(Action::left, 2);
  player.tap(Action::warp);
  player.untilLoop(2);
  player.frame();
  EXPECT_FALSE(player.timeline.rehearsing());
}

TEST_F(ThePlayScreen, WhileACardAdvisesTheTopLineDoesNot) {
  open({.level = twoFloors(), .tapes = {holdingUntil(3_seconds)}});
  hold(Action::jump, 1);
  hold(Action::right, 3);
  tap(Action::warp);
  until([&] { return !screen->session().homing(); });
  EXPECT_THAT(awaitNotice().keys, HasSubstr("Stretch"));
  EXPECT_EQ(status(), "No way home was found");
}

TEST_F(ThePlayScreen, ASignThatHelpsWaitsForAFailedTry) {
  Blueprint level = twoFloors();
  level.things = {{Sign{"Try this", true}, {1, 5}}};
  open({.level = level});
  hold(Action::left, 1);
  EXPECT_FALSE(noticeFor(context.text, screen->session()));
  tap(Action::restart);
  EXPECT_EQ(awaitNotice().body, "Try this");
}

TEST_F(ThePlayScreen, ASignThatHelpsIsReadFromFurtherOffThanOthers) {
  for (const bool late : {false, true}) {
    Blueprint level = twoFloors();
    level.things = {{Sign{"Try this", late}, {5, 5}}};
    open({.level = level});
    hold(Action::left, 1);
    tap(Action::restart);
    EXPECT_EQ(noticeFor(context.text, screen->session()).has_value(), late);
  }
}

TEST_F(ThePlayScreen, AHintPointsAtItsMarksUntilThePlayerHasPlayedOn) {
  open({.level = twoFloors(), .takeHint = [] { return "Here {at:x}. {at:8,5}{at:99,0}"; }});
  screen->resumed();
  pass(20);
  EXPECT_EQ(awaitNotice().body, "Here {at:x}.");
  EXPECT_THAT(awaitNotice().marked, ::testing::ElementsAre(centreOf(Tile{8, 5})));
  hold(Action::left, 9);
  EXPECT_FALSE(noticeFor(context.text, screen->session()));
}

TEST_F(ThePlayScreen, AHintRingsTheMiddleOfAThingTwoTilesTall) {
  open({.level = twoFloors(), .takeHint = [] { return "The door. {at:5,2}"; }});
  screen->resumed();
  pass(20);
  const Point middle = centreOf(Tile{5, 2}) + Point{0_sub, kTile / 2};
  EXPECT_THAT(awaitNotice().marked, ::testing::ElementsAre(middle));
}

TEST_F(ThePlayScreen, ATourStopsBeforeEachLoopSaysWhatItIsForAndSkipsWaits) {
  const std::vector tapes{holdingUntil(30_seconds), fetchingTheCore()};
  open({.level = twoFloors(),
        .tapes = tapes,
        .watching = true,
        .tour = rolesIn(twoFloors(), tapes).finish()});
  EXPECT_EQ(awaitNotice().body, "It holds the {icon:0} plate.");
  tap(Nav::accept);
  pass(15);
  EXPECT_EQ(timeline().loop(), LoopId{1});
  EXPECT_EQ(timeline().tick(), 0_ticks);
  EXPECT_EQ(awaitNotice().body, "It fetches the core.");
}

}  // namespace
}  // namespace yesterself
