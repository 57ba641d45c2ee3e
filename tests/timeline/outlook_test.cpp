#include <gmock/gmock.h>

#include "timeline/stories.hpp"

namespace yesterself {
namespace {

Timeline afterLoops(Blueprint level, std::vector<Tape> tapes) {
  Timeline timeline = timelineOf(std::move(level), std::move(tapes));
  timeline.resume();
  timeline.finishWork();
  return timeline;
}

TEST(Forecast, ForetellsThePathOfAPastSelf) {
  Timeline timeline = afterLoops(plateAndDoor(), {fetchTape()});
  const auto path = timeline.forecast().path(SelfId{0});
  ASSERT_EQ(path.back().tick, Forecast::kHorizon);
  for (const TrailPoint& point : path) {
    ASSERT_EQ(timeline.tick(), point.tick);
    ASSERT_EQ(timeline.world().selves[0].body.feet, point.feet);
    timeline.play(Input{});
  }
}

TEST(Forecast, IsKeptWhileTheLiveSelfStandsStillAndMadeAgainWhenItMoves) {
  const Level level{plateAndDoor()};
  const std::vector tapes{fetchTape()};
  World world = *loopAfter(level, 0, tapes);
  TapeDeck deck{level, tapes};
  Forecast forecast;
  forecast.follow(level, tapes, world);
  forecast.extend(level, tapes, 100_ticks);
  EXPECT_FALSE(forecast.complete());

  deck.advance(world, Input{});
  forecast.follow(level, tapes, world);
  EXPECT_EQ(forecast.reach(), 100_ticks);
  EXPECT_EQ(forecast.path(SelfId{0}).front(), (TrailPoint{1_ticks, world.selves[0].body.feet}));

  deck.advance(world, Input{{Key::right}});
  forecast.follow(level, tapes, world);
  EXPECT_EQ(forecast.reach(), 2_ticks);
}

TEST(Forecast, CountsDownUntilAPastSelfMovesOn) {
  Timeline timeline = afterLoops(hall(), {Tape{{press(Key::up, 30, 10), press(Key::warp, 2000)}}});
  const auto countdownAt = [&](Ticks tick) {
    timeline.seek(tick);
    timeline.finishWork();
    return timeline.forecast().countdown(SelfId{0});
  };
  EXPECT_EQ(countdownAt(10_ticks), 20_ticks);
  EXPECT_EQ(countdownAt(35_ticks), std::nullopt);
  EXPECT_EQ(countdownAt(100_ticks), 1900_ticks);
}

TEST(Forecast, WarnsOfAParadox) {
  Timeline timeline = afterLoops(plateAndDoor(), {fetchTape(), Tape{{press(Key::right, 200, 20)}}});
  ASSERT_TRUE(timeline.forecast().failure());
  EXPECT_EQ(timeline.forecast().failure()->kind, FailureKind::stranded);
}

TEST(Lanes, ShowTheSignalsThatEachSelfHoldsBehindAndAhead) {
  Timeline timeline = afterLoops(plateAndDoor(), {warpAt(900)});
  hold(timeline, {Key::right}, 30);
  timeline.finishWork();
  const auto lanes = timeline.lanes();
  EXPECT_THAT(lanes[0].signals, testing::ElementsAre(SignalSpan{0_ticks, 900_ticks}));
  EXPECT_EQ(lanes[0].warp, 900_ticks);
  EXPECT_EQ(lanes[0].plot.back().tick, 900_ticks);
  ASSERT_EQ(lanes[1].signals.size(), 1U);
  EXPECT_LT(lanes[1].signals[0].end, 15_ticks);
  EXPECT_EQ(timeline.extent(), 901_ticks);
}

TEST(Lanes, CreditAButtonToTheSelfThatPressedIt) {
  Blueprint level = hall();
  level.things[0].kind = Button{{"a"}, 50_ticks};
  const Tape presses{{press(Key::use, 10), press(Key::warp, 20)}};
  const auto lanes = afterLoops(level, {presses, warpAt(100), warpAt(200)}).lanes();
  ASSERT_EQ(lanes[0].signals.size(), 1U);
  EXPECT_NEAR((lanes[0].signals[0].end - lanes[0].signals[0].start).count, 50, 1);
  EXPECT_TRUE(lanes[1].signals.empty());
}

TEST(Lanes, ShowPressesAtTheWorldsTimeAroundAGap) {
  for (const Pace pace : {Pace::frozen, Pace::slowed}) {
    const Blueprint level = hall({{Timer{{"b"}, 31_ticks, 64_ticks, 33_ticks}, {0, 0}},
                                  {Stasis{.when = when("b"), .rate = pace}, {15, 4}}});
    std::vector<Press> presses{press(Key::warp, 200)};
    for (int clock = 0; clock < 200; clock += 3) {
      presses.push_back(press(Key::use, clock));
    }
    const std::vector tapes{Tape{presses}};
    std::vector<Ticks> happened;
    runTapes(Level{level}, 0, tapes, {.onEvent = [&](LoopId, const Event& event) {
               if (event.kind == EventKind::leverFlipped || event.kind == EventKind::warped) {
                 happened.push_back(event.tick);
               }
             }});
    const Lane lane = afterLoops(level, tapes).lanes()[0];
    std::vector<Ticks> shown;
    std::ranges::transform(lane.presses, std::back_inserter(shown), &Press::start);
    EXPECT_EQ(shown, happened);
    EXPECT_EQ(lane.gaps.front().pace, pace);
  }
}

TEST(Lanes, AWindowHoldsThePressesThatReachIntoIt) {
  const Timeline timeline = afterLoops(plateAndDoor(), {fetchTape()});
  EXPECT_THAT(timeline.lanes(150_ticks, 230_ticks)[0].presses,
              testing::ElementsAre(press(Key::right, 0, 200), press(Key::left, 220, 200)));
  EXPECT_TRUE(timeline.lanes(205_ticks, 215_ticks)[0].presses.empty());
}

TEST(Rehearsal, ShowsWhereTheLiveTapeWouldLeadWereADoorOpen) {
  Timeline timeline = timelineOf(plateAndDoor());
  timeline.rehearse(ThingId{0});
  EXPECT_FALSE(timeline.rehearsal()) << "a plate cannot be opened";
  timeline.rehearse(ThingId{1});
  hold(timeline, {Key::right}, 200);
  EXPECT_EQ(tileAt(timeline.world().live().body.feet).x, 7);
  EXPECT_EQ(tileAt(timeline.rehearsal()->now.body.feet).x, 13);

  timeline.scrub(-190_ticks);
  hold(timeline, {}, 190);
  EXPECT_EQ(timeline.rehearsal()->now.body.feet, timeline.world().live().body.feet);
}

TEST(Keyframes, AreThinnedToTheirBudget) {
  Timeline timeline = afterLoops(hall(), {warpAt(150'000), warpAt(150'000)});
  EXPECT_LT(timeline.bytes(), Chronicle::kKeyframeBudget * 11 / 10);
  timeline.seek(LoopId{1}, 77'777_ticks);
  EXPECT_EQ(timeline.world(),
            runTapes(timeline.level(), 0, timeline.tapesSoFar(), {.until = 77'777_ticks}).world);
}

}  // namespace
}  // namespace yesterself
