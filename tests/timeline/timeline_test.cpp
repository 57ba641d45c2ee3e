#include <gmock/gmock.h>

#include "timeline/stories.hpp"

namespace yesterself {
namespace {

using testing::ElementsAre;

/// Self 1 steps off the plate too soon, so self 2 is shut in with the core.
Timeline doorHeldTooBriefly() {
  const Tape holder{{press(Key::jump, 0), press(Key::warp, 150)}};
  Timeline timeline = timelineOf(plateAndDoor(), {holder, fetchTape()});
  timeline.seek(LoopId{1}, 100_ticks);
  return timeline;
}

TEST(Timeline, PlaysTwoLoopsToAWin) {
  Timeline timeline = timelineOf(plateAndDoor());
  hold(timeline, {}, 400);
  warpAndResume(timeline);
  EXPECT_EQ(timeline.loop(), LoopId{1});
  EXPECT_EQ(timeline.tick(), 0_ticks);
  hold(timeline, {Key::right}, 140);
  hold(timeline, {Key::left}, 140);
  hold(timeline, {Key::warp}, 1);
  EXPECT_EQ(timeline.phase(), LoopPhase::runningOut);
  hold(timeline, {Key::jump}, 1000);
  EXPECT_EQ(timeline.phase(), LoopPhase::won);
  EXPECT_EQ(runTapes(timeline.level(), 0, timeline.tapesSoFar()).world, timeline.world());
}

TEST(Timeline, RewindsThroughADeath) {
  Blueprint level = hall();
  level.map.set(inHall(20), Terrain::spikes);
  Timeline timeline = timelineOf(level);
  hold(timeline, {Key::right}, 100);
  ASSERT_EQ(timeline.phase(), LoopPhase::failed);
  const Ticks death = timeline.world().failure->tick;
  timeline.scrub(-20_ticks);
  EXPECT_EQ(timeline.phase(), LoopPhase::playing);
  EXPECT_TRUE(timeline.hasOldFuture());
  hold(timeline, {}, 100);
  timeline.finishWork();
  EXPECT_GT(timeline.tick(), death);
  EXPECT_EQ(timeline.status(LoopId{0}).standing, Standing::open);
  EXPECT_EQ(timeline.explanation(), nullptr);
}

TEST(Timeline, RewindsPastTickZeroToJustBeforeTheLastWarp) {
  Timeline timeline = timelineOf(plateAndDoor(), {fetchTape(), warpAt(50)});
  timeline.resume();
  timeline.finishWork();
  ASSERT_EQ(timeline.loop(), LoopId{2});
  timeline.scrub(-1_ticks);
  EXPECT_EQ(timeline.loop(), LoopId{1});
  EXPECT_EQ(timeline.tick(), 50_ticks);
  EXPECT_FALSE(timeline.retaking());
  timeline.scrub(-kMaxLoopLength);
  EXPECT_EQ(timeline.loop(), LoopId{0});
  EXPECT_TRUE(timeline.retaking());
  EXPECT_FALSE(timeline.scrub(-1_ticks));
}

TEST(Timeline, KeepsTheOldFutureUntilPlayGoesOnAndUndoBringsItBack) {
  Timeline timeline = timelineOf(hall());
  hold(timeline, {Key::left}, 100);
  const World future = timeline.world();
  timeline.scrub(-60_ticks);
  timeline.scrub(60_ticks);
  EXPECT_EQ(timeline.world(), future);
  timeline.scrub(-60_ticks);
  hold(timeline, {}, 60);
  EXPECT_THAT(timeline.tapes()[0].presses(), ElementsAre(press(Key::left, 0, 40)));
  timeline.undo();
  timeline.seek(100_ticks);
  EXPECT_EQ(timeline.world(), future);
}

TEST(Timeline, SaysSoAtTheLevelsLimitOfLoops) {
  Blueprint level = hall();
  level.maxLoops = 2;
  Timeline timeline = timelineOf(level);
  warpAndResume(timeline);
  warpAndResume(timeline);
  EXPECT_EQ(timeline.phase(), LoopPhase::outOfLoops);
  EXPECT_EQ(timeline.tapes().size(), 2U);
}

TEST(Timeline, ShowsAParadoxAheadThatALaterSelfMayPrevent) {
  Timeline timeline = timelineOf(plateAndDoor(), {fetchTape(), warpAt(200)});
  timeline.resume();
  timeline.finishWork();
  EXPECT_EQ(timeline.status(LoopId{1}).standing, Standing::stands);
  EXPECT_TRUE(timeline.status(LoopId{1}).failure);
  EXPECT_FALSE(timeline.paradoxAhead());

  hold(timeline, {Key::right}, 20);
  timeline.finishWork();
  ASSERT_TRUE(timeline.paradoxAhead());
  EXPECT_EQ(timeline.paradoxAhead()->tick, 440_ticks);
  EXPECT_TRUE(timeline.lanes()[0].failure);

  hold(timeline, {Key::left}, 40);
  timeline.finishWork();
  EXPECT_FALSE(timeline.paradoxAhead());
}

TEST(Timeline, GoesBackToBeforeTheDoorShut) {
  Timeline timeline = timelineOf(plateAndDoor(), {fetchTape(), Tape{{press(Key::right, 200, 20)}}});
  timeline.seek(LoopId{1}, 0_ticks);
  timeline.seek(kMaxLoopLength);
  timeline.finishWork();
  ASSERT_EQ(timeline.phase(), LoopPhase::failed);
  ASSERT_NE(timeline.explanation(), nullptr);
  EXPECT_EQ(timeline.explanation()->reference, LoopId{0});
  timeline.goBack();
  EXPECT_THAT(timeline.tick().count, testing::AllOf(testing::Gt(120), testing::Lt(200)));
}

TEST(Timeline, StretchingAWaitWinsWithoutReplayingAnything) {
  Timeline timeline = doorHeldTooBriefly();
  EXPECT_THAT(timeline.idleLanes(), ElementsAre(SelfId{0}));
  EXPECT_EQ(timeline.stretch(200_ticks), 200_ticks);
  timeline.finishWork();
  EXPECT_EQ(timeline.loop(), LoopId{1});
  EXPECT_EQ(timeline.tick(), 100_ticks);
  EXPECT_EQ(timeline.tapes()[1], fetchTape());
  timeline.resume();
  EXPECT_EQ(timeline.phase(), LoopPhase::won);
}

TEST(Timeline, StretchRemovesOnlyTimeThatEveryTapeCanSpare) {
  Timeline timeline = timelineOf(hall(), {warpAt(100), warpAt(70), warpAt(300)});
  timeline.seek(50_ticks);
  EXPECT_EQ(timeline.stretch(-60_ticks), -20_ticks);
  EXPECT_THAT(timeline.tapes(), ElementsAre(warpAt(80), warpAt(50), warpAt(280)));
  EXPECT_EQ(timeline.stretch(-60_ticks), 0_ticks);
  EXPECT_EQ(timeline.stretch(-60_ticks, SelfId{2}), -60_ticks);
  EXPECT_THAT(timeline.tapes(), ElementsAre(warpAt(80), warpAt(50), warpAt(220)));
}

TEST(Timeline, ARetakeRunsWithOlderSelvesAndShowsLaterOnesAsOutlines) {
  Timeline timeline = doorHeldTooBriefly();
  const Self then = timeline.world().live();
  timeline.seek(LoopId{0}, 50_ticks);
  hold(timeline, {}, 50);
  EXPECT_EQ(timeline.world().selves.size(), 1U);
  ASSERT_EQ(timeline.laterSelves().size(), 1U);
  EXPECT_EQ(timeline.laterSelves()[0].now, then);
  hold(timeline, {}, 300);
  warpAndResume(timeline);
  EXPECT_EQ(timeline.phase(), LoopPhase::won);
}

TEST(Timeline, ALoopThatNoLongerStandsIsMarkedAndKept) {
  const std::vector tapes{warpAt(400), fetchTape(), warpAt(5)};
  Timeline timeline = timelineOf(plateAndDoor(), tapes);
  hold(timeline, {}, 150);
  warpAndResume(timeline);
  EXPECT_EQ(timeline.status(LoopId{1}).standing, Standing::broken);
  EXPECT_EQ(timeline.status(LoopId{2}).standing, Standing::unknown);
  EXPECT_THAT(timeline.tapes(), ElementsAre(warpAt(150), tapes[1], tapes[2]));
  EXPECT_EQ(timeline.loop(), LoopId{1});
  EXPECT_EQ(timeline.tick(), 440_ticks - kRunUp);
  EXPECT_NE(timeline.explanation(), nullptr);
}

TEST(Timeline, ARetakeWorksOutATimelessLeverAfresh) {
  Blueprint level = hall();
  std::get<Lever>(level.things[0].kind).timeless = true;
  const Tape flips{{press(Key::use, 10), press(Key::warp, 20)}};
  Timeline timeline = timelineOf(level, {flips, warpAt(5)});
  const auto leverAtStartOf = [&](LoopId loop) {
    timeline.seek(loop, 0_ticks);
    return timeline.world().things[0].on;
  };
  EXPECT_TRUE(leverAtStartOf(LoopId{1}));
  timeline.seek(LoopId{0}, 5_ticks);
  warpAndResume(timeline);
  EXPECT_FALSE(leverAtStartOf(LoopId{1}));
  EXPECT_FALSE(leverAtStartOf(LoopId{2}));
  timeline.undo();
  EXPECT_TRUE(leverAtStartOf(LoopId{1}));
}

TEST(Timeline, ARetakeWorksOutKeepsakesAfresh) {
  Blueprint level = hall();
  level.keepsakes = true;
  level.things = {{Crate{}, inHall(16)}};
  Timeline timeline = timelineOf(level, {Tape{{press(Key::use, 10), press(Key::warp, 20)}}});
  timeline.resume();
  EXPECT_TRUE(timeline.world().live().carrying);
  timeline.seek(LoopId{0}, 5_ticks);
  warpAndResume(timeline);
  EXPECT_FALSE(timeline.world().live().carrying);
}

TEST(Timeline, DeletingAndRestartingCanBeUndoneAndRedone) {
  Timeline timeline = timelineOf(hall(), {warpAt(10), warpAt(20), Tape{{press(Key::left, 0, 9)}}});
  const std::vector all(timeline.tapes().begin(), timeline.tapes().end());
  timeline.deleteLoop(LoopId{0});
  EXPECT_THAT(timeline.tapes(), ElementsAre(all[1], all[2]));
  EXPECT_EQ(timeline.tick(), 9_ticks);
  timeline.restart();
  EXPECT_THAT(timeline.tapes(), ElementsAre(Tape{}));
  timeline.undo();
  EXPECT_EQ(timeline.loop(), LoopId{1});
  timeline.undo();
  EXPECT_THAT(timeline.tapes(), testing::ElementsAreArray(all));
  EXPECT_FALSE(timeline.canUndo());
  timeline.redo();
  EXPECT_THAT(timeline.tapes(), ElementsAre(all[1], all[2]));
  hold(timeline, {Key::jump}, 1);
  EXPECT_FALSE(timeline.canRedo());
}

TEST(Timeline, LongLoopsAreRunAgainInSlicesThatCanBeCancelled) {
  Timeline timeline = timelineOf(hall(), {warpAt(10), warpAt(100'000)});
  timeline.deleteLoop(LoopId{0});
  EXPECT_EQ(timeline.phase(), LoopPhase::rerunning);
  EXPECT_FALSE(timeline.play(Input{}));
  timeline.undo();
  EXPECT_EQ(timeline.phase(), LoopPhase::playing);
  timeline.redo();
  timeline.finishWork();
  EXPECT_EQ(timeline.loop(), LoopId{1});
}

TEST(Timeline, AnotherLevelKeepsTheTapesAndTheCursor) {
  Timeline timeline = doorHeldTooBriefly();
  Blueprint doorless = plateAndDoor();
  doorless.things.clear();
  timeline.replaceLevel(std::make_shared<const Level>(doorless), 0);
  EXPECT_EQ(timeline.loop(), LoopId{1});
  EXPECT_EQ(timeline.tick(), 100_ticks);
  timeline.resume();
  EXPECT_EQ(timeline.phase(), LoopPhase::won);
}

}  // namespace
}  // namespace yesterself
