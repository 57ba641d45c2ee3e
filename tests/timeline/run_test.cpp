#include <gtest/gtest.h>

#include "timeline/stories.hpp"

namespace yesterself {
namespace {

RunResult runDoorLevel(const std::vector<Tape>& tapes, const RunOptions& options = {}) {
  return runTapes(Level{plateAndDoor()}, 0, tapes, options);
}

TEST(Run, StopsAtTheFirstWin) {
  const RunResult result = runDoorLevel({fetchTape(), warpAt(430), warpAt(1)});
  EXPECT_EQ(result.outcome, Outcome::won);
  EXPECT_EQ(result.loop, LoopId{1});
  EXPECT_EQ(result.world.tick, 441_ticks);
}

TEST(Run, AllHomeWithoutTheCoreIsUnfinished) {
  const RunResult result = runDoorLevel({fetchTape()});
  EXPECT_EQ(result.outcome, Outcome::unfinished);
  EXPECT_TRUE(allHome(result.world));
}

TEST(Run, StopsAtTheEndOfATapeWithNoWarp) {
  const RunResult result = runDoorLevel({Tape{{press(Key::right, 5, 20)}}, warpAt(1)});
  EXPECT_EQ(result.loop, LoopId{0});
  EXPECT_EQ(result.world.tick, 25_ticks);
  EXPECT_EQ(runDoorLevel({}).world.tick, 0_ticks);
}

TEST(Run, AParadoxAfterTheWarpCountsOnlyInTheLastLoop) {
  EXPECT_EQ(runDoorLevel({fetchTape(), warpAt(200)}).outcome, Outcome::paradox);
  const RunResult mended = runDoorLevel({fetchTape(), warpAt(200), warpAt(430)});
  EXPECT_EQ(mended.outcome, Outcome::won);
  EXPECT_EQ(mended.loop, LoopId{2});
}

TEST(Run, StopsAtALoopThatDoesNotStand) {
  const std::vector tapes{fetchTape(), Tape{{press(Key::right, 200, 9), press(Key::warp, 900)}},
                          warpAt(430)};
  const RunResult result = runDoorLevel(tapes);
  EXPECT_EQ(result.outcome, Outcome::paradox);
  EXPECT_EQ(result.loop, LoopId{1});
  EXPECT_FALSE(loopAfter(Level{plateAndDoor()}, 0, tapes));
}

TEST(Run, UntilStopsOnlyTheLastLoopAndIdlesAShortTape) {
  const RunResult result = runDoorLevel({fetchTape(), Tape{}}, {.until = 100_ticks});
  EXPECT_EQ(result.loop, LoopId{1});
  EXPECT_EQ(result.world.tick, 100_ticks);
  EXPECT_FALSE(runDoorLevel({fetchTape(), Tape{}}, {.checks = result.checks}).mismatch);
}

TEST(Run, TellsOfEachEventWithItsLoop) {
  std::vector<LoopId> warps;
  const auto noteWarp = [&](LoopId loop, const Event& event) {
    if (event.kind == EventKind::warped) {
      warps.push_back(loop);
    }
  };
  runDoorLevel({fetchTape(), warpAt(430)}, {.onEvent = noteWarp});
  EXPECT_EQ(warps, (std::vector{LoopId{0}, LoopId{1}, LoopId{1}}));
}

TEST(Run, ReportsWhereChecksFirstDiffer) {
  const std::vector tapes{fetchTape(), warpAt(430)};
  const auto checks = runDoorLevel(tapes).checks;
  EXPECT_FALSE(runDoorLevel(tapes, {.checks = checks}).mismatch);
  EXPECT_FALSE(runDoorLevel(tapes, {.until = 10_ticks, .checks = checks}).mismatch);

  const Tape altered{{press(Key::jump, 235, 20), press(Key::warp, 430)}};
  const auto byKey = runDoorLevel({fetchTape(), altered}, {.checks = checks}).mismatch;
  ASSERT_TRUE(byKey);
  EXPECT_EQ(byKey->loop, LoopId{1});
  EXPECT_EQ(byKey->expected.tick, 240_ticks);

  Blueprint moved = plateAndDoor();
  --moved.things[1].at.x;
  const auto byLevel = runTapes(Level{moved}, 0, tapes, {.checks = checks}).mismatch;
  ASSERT_TRUE(byLevel);
  EXPECT_EQ(byLevel->loop, LoopId{0});
  EXPECT_EQ(byLevel->expected.tick, 120_ticks);
}

TEST(Run, ALoopThatEndsEarlyMissesItsNextCheck) {
  const auto checks = runDoorLevel({warpAt(300)}).checks;
  const auto mismatch = runDoorLevel({warpAt(200)}, {.checks = checks}).mismatch;
  ASSERT_TRUE(mismatch);
  EXPECT_EQ(mismatch->expected.tick, 240_ticks);
  EXPECT_FALSE(mismatch->found);
}

}  // namespace
}  // namespace yesterself
