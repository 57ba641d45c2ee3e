#include "timeline/inner_clock.hpp"

#include <gtest/gtest.h>

#include "timeline/stories.hpp"

namespace yesterself {
namespace {

using namespace std::chrono_literals;

Ticks runFrames(InnerClock& clock, WallTime from, WallTime to, double hertz) {
  Ticks ticks;
  for (int frame = 1; from + WallTime{frame / hertz} < to; ++frame) {
    ticks += clock.due(from + WallTime{frame / hertz});
  }
  return ticks + clock.due(to);
}

TEST(InnerClock, GivesSixHundredTicksInTenSecondsOnAnyDisplay) {
  for (const double hertz : {30.0, 59.94, 60.0, 144.0, 240.0}) {
    InnerClock clock{1000s};
    clock.setRate(1000s, 1);
    EXPECT_EQ(runFrames(clock, 1000s, 1010s, hertz), 600_ticks) << hertz;
  }
}

TEST(InnerClock, NeverCatchesUpWithAStall) {
  InnerClock clock;
  clock.setRate(0s, 1);
  EXPECT_EQ(clock.due(5s), 6_ticks);
  EXPECT_EQ(runFrames(clock, 5s, 6s, 60), 60_ticks);
}

TEST(InnerClock, IsPiecewiseLinearAndRemembersItsPast) {
  InnerClock clock;
  WallTime now;
  for (const double rate : {1.0, kSlowMotionRate, 0.0, -2.0, kTopForwardRate}) {
    clock.setRate(now, rate);
    EXPECT_EQ(runFrames(clock, now, now + 1s, 144).count, rate * 60);
    now += 1s;
  }
  EXPECT_NEAR(clock.at(0.5s), 30, 1e-6);
  EXPECT_NEAR(clock.at(2.5s), 75, 1e-6);
  EXPECT_NEAR(clock.at(3.5s), 15, 1e-6);
}

TEST(InnerClock, GivesTheFractionBetweenTicksInBothDirections) {
  InnerClock clock;
  clock.setRate(0s, 1);
  EXPECT_EQ(clock.due(WallTime{1.25 / 60}), 1_ticks);
  EXPECT_NEAR(clock.fraction(), 0.25, 1e-6);
  clock.setRate(WallTime{1.25 / 60}, -1);
  EXPECT_EQ(clock.due(WallTime{1.75 / 60}), -1_ticks);
  EXPECT_NEAR(clock.fraction(), 0.75, 1e-6);
}

TEST(InnerClock, StepsWhilePaused) {
  InnerClock clock;
  clock.step(1s, 1_ticks);
  EXPECT_EQ(clock.due(1s), 1_ticks);
  EXPECT_EQ(clock.due(9s), 0_ticks);
}

TEST(InnerClock, RewindGathersSpeedAndFastForwardTopsOut) {
  EXPECT_LT(rewindRate(0s), 0);
  EXPECT_LT(rewindRate(10s), rewindRate(5s) * 4);
  EXPECT_EQ(fastForwardRate(1h), kTopForwardRate);
  InnerClock clock;
  clock.setRate(0s, rewindRate(100h));
  EXPECT_LT(clock.due(0.1s), -kMaxLoopLength);
}

TEST(InnerClock, NoSpeedOrFrameRateChangesAResult) {
  Dice dice{5};
  const Level level{randomLevel(dice, {.deadly = false})};
  const std::vector<Tape> tapes = randomErrands(dice, level, 4);
  const World headless = runTapes(level, level.blueprint().seed, tapes).world;
  for (const auto& [rate, hertz] :
       {std::pair{1.0, 60.0}, {16, 60}, {1, 300}, {1, 20}, {0.25, 30}}) {
    Timeline timeline = timelineOf(level.blueprint(), tapes);
    InnerClock clock;
    clock.setRate(0s, rate);
    for (int frame = 1; frame < 50 * hertz / rate; ++frame) {
      timeline.scrub(clock.due(WallTime{frame / hertz}));
      timeline.work();
    }
    EXPECT_EQ(hashOf(timeline.world()), hashOf(headless)) << rate << " at " << hertz;
  }
}

}  // namespace
}  // namespace yesterself
