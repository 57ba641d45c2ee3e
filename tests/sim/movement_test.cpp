#include "sim/trial.hpp"

namespace yesterself {
namespace {

Blueprint cliff() {
  return sketch({"........C",  //
                 ".........", ".........", "P........", "##.......", "##.......", "##......."});
}

bool jumpsAfterLeavingTheEdge(Ticks later) {
  Trial trial{cliff()};
  while (trial.body().footing) {
    trial.hold({Key::right}, 1_ticks);
  }
  trial.hold({Key::right}, later - 1_ticks);
  trial.hold({Key::right, Key::jump}, 1_ticks);
  return trial.count(EventKind::jumped) == 1;
}

bool jumpsWhenPressedEarly(Ticks early) {
  Trial trial{cliff()};
  trial.hold({Key::jump}, 20_ticks);
  trial.wait(34_ticks - 20_ticks - early);
  trial.hold({Key::jump}, 20_ticks);
  return trial.count(EventKind::jumped) == 2;
}

TEST(Forgiveness, AJumpWorksForFiveTicksAfterAnEdge) {
  EXPECT_TRUE(jumpsAfterLeavingTheEdge(5_ticks));
  EXPECT_FALSE(jumpsAfterLeavingTheEdge(6_ticks));
}

TEST(Forgiveness, AJumpIsRememberedForSixTicks) {
  EXPECT_TRUE(jumpsWhenPressedEarly(6_ticks));
  EXPECT_FALSE(jumpsWhenPressedEarly(7_ticks));
}

TEST(Forgiveness, LettingGoCutsTheJumpShort) {
  Trial trial{cliff()};
  trial.hold({Key::jump}, 2_ticks);
  trial.wait(6_ticks);
  EXPECT_GE(trial.body().velocity.y, 0_sub);
  EXPECT_LT(tileEdge(4) - trial.body().feet.y, kTile);
}

TEST(Forgiveness, AHeadSlidesPastACornerThatItClipsByFourPixels) {
  const auto bumps = [](Subpixels overlap) {
    Trial trial{sketch({"..C", "...", "#..", "...", ".P."})};
    trial.put(0, {tileEdge(1) + kTuning.selfHalfWidth - overlap, tileEdge(5)});
    trial.wait(1_ticks);
    trial.hold({Key::jump}, 17_ticks);
    return trial.count(EventKind::bumped) > 0;
  };
  EXPECT_FALSE(bumps(4_px));
  EXPECT_TRUE(bumps(5_px));
}

TEST(Forgiveness, AFallingSelfSlipsIntoAOneTileGapFromAnyHeight) {
  for (Subpixels extra; extra < kTile; extra += 397_sub) {
    Trial trial{sketch({".###", "P###", ".###", ".###", "...C", ".###", ".###"})};
    trial.put(0, floorOf({0, 1}) - Point{0_sub, extra});
    trial.hold({Key::right}, 80_ticks);
    EXPECT_EQ(trial.tile(), (Tile{3, 4}));
  }
}

TEST(Forgiveness, ARunningSelfDropsIntoAOneTileHole) {
  Trial trial{sketch({"P....C", "###.##", "###.##"})};
  trial.hold({Key::right}, 80_ticks);
  EXPECT_EQ(trial.tile(), (Tile{3, 2}));
}

TEST(Movement, OppositeDirectionsCancel) {
  Trial trial{cliff()};
  trial.hold({Key::left, Key::right}, 20_ticks);
  EXPECT_EQ(trial.body().feet, floorOf({0, 3}));
}

TEST(Movement, AHeldJumpDoesNotRepeat) {
  Trial trial{cliff()};
  trial.hold({Key::jump}, 200_ticks);
  EXPECT_EQ(trial.count(EventKind::jumped), 1);
}

TEST(Movement, ALedgeIsJumpedThroughStoodOnAndDroppedThrough) {
  Trial trial{sketch({"..C", "...", "===", "...", ".P."})};
  trial.put(0, floorOf({1, 3}));
  trial.world.selves[0].coyote = 1_ticks;
  trial.hold({Key::jump}, 40_ticks);
  EXPECT_EQ(trial.body().feet, floorOf({1, 1}));
  trial.hold({Key::down}, 5_ticks);
  trial.hold({Key::down, Key::jump}, 40_ticks);
  EXPECT_EQ(trial.body().feet, floorOf({1, 4}));
}

Blueprint ladderShaft() { return sketch({"..C", "...", "#H#", "#H#", ".H.", "PH."}); }

TEST(Ladders, AreClimbedToTheTopAndBackFromOffCentre) {
  Trial trial{ladderShaft()};
  trial.put(0, floorOf({1, 5}) - Point{7_px, 0_sub});
  trial.hold({Key::up}, 90_ticks);
  EXPECT_EQ(trial.body().feet, floorOf({1, 1}));
  EXPECT_FALSE(trial.world.live().climbing);

  trial.put(0, floorOf({1, 1}) + Point{7_px, 0_sub});
  trial.hold({Key::down}, 90_ticks);
  EXPECT_EQ(trial.body().feet, floorOf({1, 5}));
  EXPECT_EQ(trial.count(EventKind::grabbedLadder), 2);
}

TEST(Ladders, HoldASelfUntilItJumpsOff) {
  Trial trial{ladderShaft()};
  trial.put(0, floorOf({1, 5}));
  trial.hold({Key::up}, 10_ticks);
  const Point hanging = trial.body().feet;
  trial.wait(30_ticks);
  EXPECT_EQ(trial.body().feet, hanging);
  trial.tap({Key::jump});
  trial.wait(40_ticks);
  EXPECT_EQ(trial.body().feet, floorOf({1, 5}));
}

TEST(Spikes, KillOnlyInTheirLowerHalf) {
  Trial trial{sketch({"P.C", "#^#"})};
  trial.put(0, floorOf({1, 0}));
  while (!trial.world.failure) {
    EXPECT_LE(trial.body().feet.y, tileMiddle(1));
    trial.wait(1_ticks);
  }
  EXPECT_GT(trial.body().feet.y, tileMiddle(1));
  EXPECT_EQ(trial.world.failure->kind, FailureKind::dead);
}

Blueprint openFloor() {
  return sketch({"........C", ".........", ".........", ".........", "....P....", "#########"});
}

TEST(Heads, OnlyAnOlderOneIsStoodOn) {
  Trial younger{openFloor(), 2};
  younger.hold({Key::jump}, 50_ticks);
  EXPECT_EQ(younger.body().feet, floorOf({4, 3}));

  Trial elder{openFloor(), 2};
  elder.holdEach({{Key::jump}}, 50_ticks);
  EXPECT_EQ(elder.world.selves[0].body.feet, floorOf({4, 4}));
  EXPECT_EQ(elder.body().feet, floorOf({4, 4}));
}

TEST(Heads, CarryTheirRiderUpDownAndAlong) {
  Trial trial{openFloor(), 2};
  trial.hold({Key::jump}, 50_ticks);
  for (Ticks tick; tick < 50_ticks; ++tick) {
    trial.holdEach({{Key::jump, Key::left}}, 1_ticks);
    EXPECT_EQ(trial.body().feet, (trial.world.selves[0].body.feet - Point{0_sub, kTile}));
  }
}

TEST(Heads, LeaveTheirRiderBehindAtAWall) {
  Trial trial{sketch({"....C", ".....", ".....", "..###", "P...."}), 2};
  trial.hold({Key::jump}, 50_ticks);
  trial.holdEach({{Key::right}}, 60_ticks);
  EXPECT_EQ(trial.tile(), (Tile{1, 4}));
}

TEST(Heads, NeverLiftOrDragASelfWithOtherFooting) {
  Trial onLedge{sketch({"....C", ".....", ".....", ".....", "=====", "..P.."}), 2};
  onLedge.put(1, floorOf({2, 3}));
  onLedge.holdEach({{Key::jump}}, 20_ticks);
  EXPECT_EQ(onLedge.body().feet, floorOf({2, 3}));

  Trial onTwoHeads{openFloor(), 3};
  onTwoHeads.hold({Key::jump}, 50_ticks);
  onTwoHeads.holdEach({{Key::jump, Key::right}}, 30_ticks);
  EXPECT_EQ(onTwoHeads.body().feet, floorOf({4, 3}));
}

TEST(Pod, ReachesOneTileSidewaysAndThreeUpButNotThroughAWall) {
  const auto getsHome = [](Point feet) {
    Trial trial{sketch({"....C", ".....", ".....", ".....", "..P..", "#####"})};
    trial.put(0, feet);
    trial.tap({Key::warp});
    return allHome(trial.world);
  };
  EXPECT_TRUE(getsHome(floorOf({1, 1})));
  EXPECT_FALSE(getsHome(floorOf({1, 4}) - Point{1_sub, 0_sub}));
  EXPECT_FALSE(getsHome(floorOf({2, 1}) - Point{0_sub, 1_sub}));

  Trial roofed{sketch({"..C", "###", ".P."})};
  roofed.put(0, floorOf({1, 0}));
  roofed.tap({Key::warp});
  EXPECT_EQ(roofed.world.failure->kind, FailureKind::stranded);
}

TEST(Core, GoesToTheElderOnATieAndWinsOnceAllAreHome) {
  Trial trial{sketch({"PC"}), 2};
  trial.holdEach({{Key::right}, {Key::right}}, 6_ticks);
  EXPECT_EQ(trial.world.coreHolder, SelfId{0});
  trial.tap({Key::warp});
  EXPECT_FALSE(won(trial.world));
  trial.holdEach({{Key::warp}}, 3_ticks);
  EXPECT_TRUE(won(trial.world));
  EXPECT_EQ(trial.count(EventKind::won), 1);
}

TEST(Failures, TheEldersIsReportedAndTimeStops) {
  Trial trial{sketch({"P.^C"}), 2};
  trial.holdEach({{Key::right}, {Key::right}}, 60_ticks);
  EXPECT_EQ(trial.world.failure->self, SelfId{0});
  EXPECT_EQ(trial.world.failure->kind, FailureKind::died);
  EXPECT_EQ(trial.world.tick, trial.world.failure->tick + 1_ticks);
}

TEST(Failures, ASelfStillOutAtTheTimeLimitIsStranded) {
  Trial trial{sketch({"P.C"})};
  trial.world.tick = kMaxLoopLength - 2_ticks;
  trial.wait(1_ticks);
  EXPECT_FALSE(trial.world.failure);
  trial.wait(1_ticks);
  EXPECT_EQ(trial.world.failure->cause, FailureCause::timeLimit);
}

}  // namespace
}  // namespace yesterself
