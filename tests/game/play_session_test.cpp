#include <gmock/gmock.h>

#include <algorithm>

#include "sitting.hpp"
#include "support/scenes.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::SizeIs;

auto pressOf(Key key) { return ::testing::Field(&Press::key, key); }

std::vector<Press> livePresses(const Sitting& player) {
  const auto presses = player.timeline.tapesSoFar().back().presses();
  return {presses.begin(), presses.end()};
}

TEST(Playing, ALoopWaitsForTheFirstKey) {
  Sitting player(twoFloors());
  player.pass(1);
  EXPECT_EQ(player.timeline.tick(), 0_ticks);
  EXPECT_TRUE(player.session.atRest());

  player.tap(Action::right);
  EXPECT_THAT(livePresses(player), ElementsAre(Press{Key::right, 0_ticks, 1_ticks}));
  player.pass(1);
  EXPECT_NEAR(player.timeline.tick().count, 61, 1);
}

TEST(Playing, TenSecondsAreSixHundredTicksOnAnyDisplay) {
  for (const float hertz : {30.0F, 59.94F, 144.0F, 240.0F}) {
    Sitting player(twoFloors());
    player.frameSeconds = 1 / hertz;
    player.tap(Action::down);
    player.pass(10);
    EXPECT_NEAR(player.timeline.tick().count, 601, 1) << hertz;
  }
}

TEST(Playing, AStallIsNotCaughtUpWith) {
  Sitting player(twoFloors());
  player.tap(Action::down);
  player.frameSeconds = 5;
  player.frame();
  EXPECT_LE(player.timeline.tick(), 10_ticks);
}

TEST(Playing, TheGameSpeedAndSlowMotionSetThePace) {
  Sitting player(twoFloors());
  player.speed = 0.5;
  player.tap(Action::down);
  player.pass(2);
  EXPECT_NEAR(player.timeline.tick().count, 61, 1);
  player.hold(Action::slow, 2);
  EXPECT_NEAR(player.timeline.tick().count, 91, 2);
}

TEST(Playing, FastForwardReachesSixteenTimes) {
  Sitting player(twoFloors());
  player.down(Action::forward);
  player.pass(2);
  const Ticks before = player.timeline.tick();
  player.pass(1);
  EXPECT_NEAR((player.timeline.tick() - before).count, 16 * kTicksPerSecond, 1);
}

TEST(Playing, ATapInAFrameThatRunsNoTickStillActs) {
  Sitting player(twoFloors());
  player.frameSeconds = 1.0F / 600;
  player.tap(Action::down);
  player.tap(Action::jump);
  ASSERT_EQ(player.timeline.tick(), 1_ticks);
  player.pass(0.1F);
  EXPECT_THAT(livePresses(player), Contains(Press{Key::jump, 1_ticks, 1_ticks}));
}

TEST(Playing, AWarpIsRefusedUntilTheSelfHasActed) {
  Sitting player(twoFloors());
  player.tap(Action::warp);
  EXPECT_EQ(player.session.remark()->kind, Remark::Kind::actFirst);
  EXPECT_EQ(player.timeline.tick(), 0_ticks);

  player.tap(Action::jump);
  player.tap(Action::warp);
  player.untilLoop(2);
  EXPECT_TRUE(player.session.waiting());
}

TEST(Playing, TheRestOfALongLoopRunsOutQuickly) {
  Sitting player(twoFloors(), {holdingUntil(20_seconds)});
  player.hold(Action::down, 0.1F);
  player.tap(Action::warp);
  player.pass(1.6F);
  EXPECT_EQ(player.timeline.loop(), LoopId{2});
}

TEST(Playing, ATapWhileTheLoopsRunAgainDoesNotStartTime) {
  Sitting player(twoFloors(), {holdingUntil(900_seconds)});
  ASSERT_EQ(player.timeline.phase(), LoopPhase::rerunning);
  player.tap(Action::jump);
  player.pass(1);
  EXPECT_EQ(player.timeline.loop(), LoopId{1});
  EXPECT_EQ(player.timeline.tick(), 0_ticks);
}

TEST(Playing, AfterAWarpADirectionCarriesOverAndAJumpStartsNothing) {
  Sitting player(twoFloors());
  player.down(Action::left);
  player.down(Action::jump);
  player.pass(0.2F);
  player.tap(Action::warp);
  player.untilLoop(2);
  player.pass(0.5F);
  EXPECT_THAT(livePresses(player), ElementsAre(pressOf(Key::left)));
}

TEST(Playing, AKeyLetGoInAMenuIsNotStuck) {
  Sitting player(twoFloors());
  player.down(Action::right);
  player.pass(0.2F);
  player.controls.held = {};
  player.session.resumeWith(player.controls);
  player.pass(0.5F);
  EXPECT_THAT(livePresses(player), ElementsAre(Press{Key::right, 0_ticks, 12_ticks}));
}

TEST(Playing, AWinIsToldOnceAndFollowedByAllTheLoopsTogether) {
  Sitting player(twoFloors(), {holdingUntil(8_seconds)});
  player.hold(Action::jump, 1);
  player.runThereAndBack();
  player.untilPhase(LoopPhase::won);
  const std::uint64_t hash = hashOf(player.timeline.world());
  EXPECT_EQ(hash, hashOf(runTapes(player.timeline.level(), 0, player.timeline.tapes()).world));

  player.until([&] { return player.session.encore()->replaying(); });
  EXPECT_EQ(player.timeline.tick(), 0_ticks);
  player.until([&] { return player.encoresEnded > 0; });
  player.pass(1);
  EXPECT_EQ(hashOf(player.timeline.world()), hash);
  EXPECT_EQ(player.wins, 1);
  EXPECT_EQ(player.encoresEnded, 1);
}

TEST(Playing, TheReplayAfterAWinCanBeSkipped) {
  Sitting player(twoFloors(), {holdingUntil(8_seconds), fetchingTheCore()});
  player.pass(2);
  player.tap(Nav::accept);
  EXPECT_EQ(player.encoresEnded, 1);
  EXPECT_EQ(player.timeline.phase(), LoopPhase::won);
}

TEST(Playing, ALookAtTheTimelineAfterAWinReturnsToItAndIsNoSecondWin) {
  Sitting player(twoFloors(), {holdingUntil(8_seconds), fetchingTheCore()});
  player.until([&] { return player.session.encore() && player.session.encore()->replaying(); });
  player.tap(Action::timeline);
  player.tap(Action::timeline);
  EXPECT_EQ(player.timeline.phase(), LoopPhase::won);
  player.until([&] { return player.encoresEnded > 0; });
  EXPECT_EQ(player.wins, 1);
}

TEST(Playing, AtTheLimitOfLoopsARestartCanBeUndone) {
  Blueprint level = twoFloors();
  level.maxLoops = 1;
  Sitting player(level);
  player.runThereAndBack();
  player.pass(2);
  EXPECT_EQ(player.timeline.phase(), LoopPhase::outOfLoops);

  player.tap(Action::restart);
  EXPECT_TRUE(player.timeline.tapes().front().empty());
  player.tap(Action::undo);
  EXPECT_EQ(player.timeline.phase(), LoopPhase::outOfLoops);
}

TEST(Playing, TheBeaconKeyAndTheMouseBothClick) {
  Blueprint level = twoFloors();
  level.things.front() = {Beacon{{"a"}, 1_seconds}, {5, 5}};
  Sitting player(level);
  player.tap(Action::beacon);
  EXPECT_TRUE(player.timeline.world().thing(ThingId{0}).on);
  player.pass(2);
  EXPECT_FALSE(player.timeline.world().thing(ThingId{0}).on);
  player.pointing.clicked = centreOf(Tile{5, 5});
  player.pass(0.1F);
  EXPECT_TRUE(player.timeline.world().thing(ThingId{0}).on);
  EXPECT_THAT(player.timeline.tapes().front().clicks(), SizeIs(2));
}

TEST(Playing, AReloadKeepsTheTapesAndRunsThemInTheNewLevel) {
  Sitting player(twoFloors());
  player.hold(Action::right, 2);
  Blueprint walled = twoFloors();
  walled.map.set({4, 5}, Terrain::wall);
  player.session.reload(walled);
  player.frame();
  EXPECT_THAT(livePresses(player), ElementsAre(pressOf(Key::right)));
  EXPECT_EQ(tileAt(centreOf(player.timeline.world().live().body)), (Tile{3, 5}));
}

TEST(GoingHome, RecordsOrdinaryKeysAndWarps) {
  Sitting player(twoFloors());
  player.hold(Action::right, 2);
  player.tap(Action::warp);
  player.untilLoop(2);
  EXPECT_THAT(player.timeline.tapes().front().presses(), Contains(pressOf(Key::left)));
  EXPECT_EQ(player.timeline.status(LoopId{0}).standing, Standing::stands);
}

TEST(GoingHome, AnyMoveTakesOver) {
  Sitting player(twoFloors());
  player.hold(Action::right, 2);
  player.tap(Action::warp);
  player.until([&] { return livePresses(player).size() > 1; });
  player.hold(Action::right, 2);
  EXPECT_FALSE(player.session.homing());
  EXPECT_EQ(tileAt(centreOf(player.timeline.world().live().body)), (Tile{8, 5}));
}

TEST(GoingHome, SaysSoIfThereIsNoWayAndPointsAtTheWaitThatWasTooShort) {
  Sitting player(twoFloors(), {holdingUntil(3_seconds)});
  player.hold(Action::jump, 1);
  player.hold(Action::right, 3);
  player.tap(Action::warp);
  player.until([&] { return !player.session.homing(); });
  player.pass(10);
  ASSERT_TRUE(player.session.remark());
  EXPECT_EQ(player.session.remark()->kind, Remark::Kind::noWayHome);
  EXPECT_TRUE(player.session.advice());
}

TEST(Rewinding, GoesBackThroughADeathAndWaits) {
  Sitting player(spikedFloor());
  player.hold(Action::right, 2);
  ASSERT_EQ(player.timeline.phase(), LoopPhase::failed);
  player.hold(Action::rewind, 0.3F);
  const Ticks stoppedAt = player.timeline.tick();
  player.pass(1);
  EXPECT_EQ(player.timeline.phase(), LoopPhase::playing);
  EXPECT_EQ(player.timeline.tick(), stoppedAt);
}

TEST(Rewinding, OneKeyGoesBackToJustBeforeAFailure) {
  Sitting player(spikedFloor());
  player.hold(Action::right, 2);
  const Ticks died = player.timeline.tick();
  player.tap(Action::warp);
  player.pass(1);
  EXPECT_EQ(player.timeline.phase(), LoopPhase::playing);
  EXPECT_LT(player.timeline.tick(), died);
  EXPECT_FALSE(player.session.homing());
}

TEST(Rewinding, RestsAtTheStartOfALoopAndThenEntersTheOneBefore) {
  Sitting player(twoFloors(), {holdingUntil(3_seconds)});
  player.hold(Action::right, 1);
  player.down(Action::rewind);
  player.until([&] { return player.timeline.tick() == 0_ticks; });
  player.pass(0.3F);
  EXPECT_EQ(player.timeline.loop(), LoopId{1});
  player.pass(0.5F);
  EXPECT_EQ(player.timeline.loop(), LoopId{0});
  EXPECT_TRUE(player.timeline.retaking());
}

TEST(Rewinding, ForwardReplaysTheOldFutureAndPlayingCutsIt) {
  Sitting player(twoFloors());
  player.hold(Action::right, 1);
  player.hold(Action::left, 1);
  const Tape whole = player.timeline.tapes().front();
  player.hold(Action::rewind, 2);
  player.hold(Action::forward, 0.1F);
  player.pass(1);
  EXPECT_GT(player.timeline.tick(), 0_ticks);
  EXPECT_EQ(player.timeline.tapes().front(), whole);

  player.tap(Action::jump);
  EXPECT_THAT(livePresses(player), ElementsAre(pressOf(Key::right), pressOf(Key::jump)));
}

TEST(Rewinding, ADirectionHeldThroughItIsNeitherStuckNorLost) {
  Sitting player(twoFloors());
  player.down(Action::right);
  player.pass(0.6F);
  player.hold(Action::rewind, 0.2F);
  const Ticks resumed = player.timeline.tick();
  player.pass(0.2F);
  player.up(Action::right);
  player.pass(1);
  EXPECT_EQ(livePresses(player).back().end(), resumed + 12_ticks);
}

TEST(Rewinding, TheStepKeysTakeSingleTicks) {
  Sitting player(twoFloors());
  player.hold(Action::right, 0.5F);
  const Ticks start = player.timeline.tick();
  for (const Action step : {Action::stepBack, Action::stepBack, Action::stepOn}) {
    player.controls.repeated.add(step);
    player.pass(0.1F);
  }
  EXPECT_EQ(player.timeline.tick(), start - 1_ticks);
}

TEST(Watching, EverySpeedAndFrameRateGivesTheHashOfAHeadlessRun) {
  const std::vector tapes{holdingUntil(8_seconds), fetchingTheCore()};
  const RunResult headless = runTapes(Level(twoFloors()), 0, tapes);
  ASSERT_EQ(headless.outcome, Outcome::won);
  for (const float hertz : {12.0F, 60.0F, 300.0F}) {
    for (const bool fast : {false, true}) {
      Sitting player(twoFloors(), tapes, true);
      player.frameSeconds = 1 / hertz;
      if (fast) {
        player.down(Action::forward);
      }
      player.untilPhase(LoopPhase::won);
      EXPECT_EQ(hashOf(player.timeline.world()), hashOf(headless.world));
      EXPECT_EQ(player.wins, 0);
    }
  }
}

TEST(Watching, MovesChangeNothingAndItCanBePaused) {
  const std::vector tapes{holdingUntil(8_seconds), fetchingTheCore()};
  Sitting player(twoFloors(), tapes, true);
  player.hold(Action::left, 1);
  player.tap(Nav::accept);
  const Ticks pausedAt = player.timeline.tick();
  player.pass(1);
  EXPECT_EQ(player.timeline.tick(), pausedAt);
  EXPECT_TRUE(std::ranges::equal(player.timeline.tapes(), tapes));
}

TEST(Playing, WhateverIsPressedTheWorldIsThatOfItsTapes) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Dice dice(seed);
    Sitting player(randomLevel(dice, {.width = 12, .height = 8, .things = 8}));
    for (int move = 0; move < 250; ++move) {
      const auto action = static_cast<Action>(dice.between(0, kActionNames.size() - 1));
      if (action == Action::warp && !player.timeline.canWarp()) {
        player.tap(static_cast<Nav>(dice.between(0, kNavNames.size() - 1)));
      } else if (action <= Action::jump && !player.controls.held.has(action)) {
        player.down(action);
      } else {
        player.hold(action, static_cast<float>(dice.between(1, 12)) / 60);
      }
      Timeline fresh(std::make_shared<const Level>(player.timeline.level()), player.timeline.seed(),
                     {player.timeline.tapes().begin(), player.timeline.tapes().end()});
      fresh.seek(player.timeline.loop(), player.timeline.tick());
      ASSERT_EQ(hashOf(fresh.world()), hashOf(player.timeline.world())) << seed << " " << move;
    }
  }
}

}  // namespace
}  // namespace yesterself
