// What each rule does to each thing is in tests/gameplay/time. These are the timeline's side of the
// rules, and seeded properties.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "files/level/level_problems.hpp"
#include "sim/step.hpp"
#include "support/mirror.hpp"
#include "timeline/run.hpp"
#include "timeline/stories.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;

/// A second out to the right, a second's wait, and back.
Tape thereAndBack() {
  return Tape{{press(Key::right, 30, 60), press(Key::left, 150, 60), press(Key::warp, 240)}};
}

Timeline timelineAfter(const Thing& rule, std::vector<Tape> tapes) {
  Timeline timeline = timelineOf(hall({rule}), std::move(tapes));
  timeline.resume();
  timeline.finishWork();
  return timeline;
}

const Thing kTurnedHourglass{Hourglass{.on = true}, {0, 0}};
const Thing kFiveSecondLaps{Metronome{5_seconds}, {0, 0}};

TEST(Journal, FindsTheNoteOfEveryTickAndCopiesKeepTheirOwn) {
  Journal<Glimpse> journal;
  Journal<Glimpse> early;
  const auto noteOf = [](int tick) { return Glimpse{static_cast<Seen>(tick / 3 % 5 + 1)}; };
  for (int tick = 1; tick <= 200'000; ++tick) {
    journal.write(Ticks{tick}, noteOf(tick));
    early = tick == 100 ? journal : early;
  }
  for (int tick = 1; tick <= 200'000; tick += 97) {
    ASSERT_EQ(journal.at(Ticks{tick}), noteOf(tick)) << tick;
  }
  EXPECT_EQ(journal.at(0_ticks).seen, Seen::nothing);
  EXPECT_EQ(early.at(5000_ticks), noteOf(100));
  EXPECT_FALSE(early == journal);
}

TEST(RulesOfTime, MixesThatMakeNoSenseAreRefusedByName) {
  const auto refusal = [](std::vector<Thing> things, bool keepsakes = false) {
    Blueprint level = sketch({"......", "P....C"}, std::move(things));
    level.keepsakes = keepsakes;
    const Problems problems = problemsOf(level);
    return problems.empty() ? "" : problems.front().place + ": " + problems.front().message;
  };
  const Thing slate{Slate{}, {1, 0}};
  EXPECT_EQ(refusal({slate, slate}),
            "things[1].type: this slate cannot go with a second one: one rules the whole level");
  EXPECT_THAT(
      refusal({kFiveSecondLaps, kTurnedHourglass}),
      ::testing::StartsWith(R"(things[1].type: this hourglass cannot go with "metronome")"));
  EXPECT_THAT(refusal({kTurnedHourglass}, true), ::testing::HasSubstr(R"("keepsakes")"));
  EXPECT_THAT(refusal({kFiveSecondLaps}, true), ::testing::HasSubstr(R"("keepsakes")"));
  EXPECT_EQ(refusal({slate, kTurnedHourglass, {Pedal{}, {2, 1}}, {Pedal{}, {3, 1}}}), "");
}

TEST(RulesOfTime, ABackwardLaneShowsTheKeysAsTheyLook) {
  Timeline timeline = timelineAfter(kTurnedHourglass, {thereAndBack()});
  const Lane lane = timeline.lanes()[0];
  EXPECT_EQ(lane.manner, Manner::backwards);
  EXPECT_THAT(lane.presses, ElementsAre(press(Key::right, 30, 60), press(Key::left, 150, 60),
                                        press(Key::warp, 240)));
  timeline.seek(100_ticks);
  timeline.finishWork();
  EXPECT_EQ(timeline.forecast().countdown(SelfId{0}), 50_ticks);
}

TEST(RulesOfTime, AStretchChangesTheWaitThatABackwardSelfIsIn) {
  Timeline timeline = timelineAfter(kTurnedHourglass, {thereAndBack()});
  timeline.seek(10_ticks);
  EXPECT_EQ(timeline.stretch(-20_ticks), -20_ticks);
  EXPECT_EQ(timeline.tapes()[0],
            (Tape{{press(Key::right, 30, 60), press(Key::left, 150, 60), press(Key::warp, 220)}}));
  timeline.undo();
  EXPECT_EQ(timeline.tapes()[0], thereAndBack());
}

TEST(RulesOfTime, ARepeatingLaneShowsItsLapsAndNoParadox) {
  Timeline timeline = timelineAfter(kFiveSecondLaps, {thereAndBack()});
  const Lane lane = timeline.lanes({}, 600_ticks)[0];
  EXPECT_THAT(lane.laps, ElementsAre(241_ticks, 482_ticks));
  EXPECT_THAT(lane.presses, ::testing::Contains(press(Key::left, 241 + 150, 60)));
  EXPECT_FALSE(lane.warp || timeline.paradoxAhead());
  hold(timeline, {}, 1500);
  timeline.finishWork();
  EXPECT_GT(timeline.extent(), timeline.tick() + 10_seconds);
  EXPECT_LT(timeline.extent(), timeline.tick() + 30_seconds);
}

TEST(RulesOfTime, OnlyAStretchOfItsOwnLaneChangesALapAndTooMuchBreaksIt) {
  Timeline timeline = timelineAfter(kFiveSecondLaps, {thereAndBack()});
  timeline.seek(241_ticks + 120_ticks);
  EXPECT_EQ(timeline.stretch(30_ticks), 0_ticks);
  EXPECT_EQ(timeline.stretch(30_ticks, SelfId{0}), 30_ticks);
  EXPECT_EQ(timeline.tapes()[0].warp(), 270_ticks);
  timeline.seek(120_ticks);
  timeline.stretch(60_ticks, SelfId{0});
  timeline.finishWork();
  EXPECT_EQ(timeline.status(LoopId{0}).failure.value().cause, FailureCause::lapTooLong);
}

TEST(RulesOfTime, AParadoxInALaterLapIsExplainedByThatLap) {
  const Blueprint level = hall({kFiveSecondLaps, {Door{when("!a")}, {18, kHallFloor - 2}}});
  const std::vector tapes{thereAndBack(), Tape{{press(Key::use, 610), press(Key::up, 900)}}};
  const Explanation why = runTapes(Level{level}, 0, tapes).explanation.value();
  EXPECT_EQ(why.lap, 3);
  EXPECT_EQ(why.influence.value().kind, InfluenceKind::stopped);
  EXPECT_GT(why.diverged.value(), 610_ticks);
}

TEST(RulesOfTime, APedalShowsOnTheLaneAndIsBlamed) {
  Timeline timeline = timelineAfter({Pedal{}, inHall(14)}, {thereAndBack()});
  hold(timeline, {}, 40);
  hold(timeline, {Key::left}, 8);
  hold(timeline, {}, 30);
  timeline.finishWork();
  EXPECT_TRUE(timeline.lanes()[0].gaps.at(0).sustained);
  EXPECT_THAT(timeline.idleLanes(), ::testing::IsEmpty());
  hold(timeline, {Key::right}, 10);
  hold(timeline, {}, 400);
  timeline.finishWork();
  ASSERT_NE(timeline.explanation(), nullptr);
  EXPECT_EQ(timeline.explanation()->influence.value().kind, InfluenceKind::sustained);
}

TEST(RulesOfTime, TheForgottenSelfIsOutlinedAndComesBackWhenALoopIsDeleted) {
  Timeline timeline = timelineAfter({Slate{}, {0, 0}}, {thereAndBack(), thereAndBack()});
  timeline.seek(120_ticks);
  EXPECT_EQ(timeline.lanes()[0].manner, Manner::forgotten);
  EXPECT_EQ(timeline.forgottenSelf().value().now.body.feet, timeline.world().selves[1].body.feet);
  EXPECT_EQ(timeline.stretch(30_ticks), 30_ticks);
  EXPECT_EQ(timeline.tapes()[0], timeline.tapes()[1]);
  timeline.deleteLoop(LoopId{1});
  timeline.finishWork();
  EXPECT_EQ(timeline.world().selves[0].presence, Presence::out);
  EXPECT_FALSE(timeline.forgottenSelf());
}

TEST(RulesOfTime, TheForecastSeesASelfAboutToNotice) {
  Timeline timeline = timelineAfter({Lamp{{Tiles{4}, Tiles{2}}}, {9, 4}}, {thereAndBack()});
  hold(timeline, {Key::left}, 40);
  timeline.finishWork();
  const Failure ahead = timeline.paradoxAhead().value();
  EXPECT_EQ(ahead.tick, 150_ticks);
  EXPECT_EQ(ahead.surprise, (Surprise{Seen::nothing, Seen::self}));
}

Tape mirroredTape(const Tape& tape, const Blueprint& mirror) {
  Tape image;
  for (Ticks clock; clock < tape.length(); ++clock) {
    image.append(clock, mirrored(tape.inputAt(clock), mirror));
  }
  return image;
}

class UnderEachRule : public ::testing::TestWithParam<int> {
 protected:
  Dice dice{static_cast<std::uint64_t>(GetParam())};
  Blueprint blueprint = randomLevelUnder(dice, GetParam());
};

TEST_P(UnderEachRule, AMirroredLevelGivesTheMirroredResult) {
  const Level level{blueprint};
  const Level mirror{mirrored(blueprint)};
  const std::vector<Tape> tapes = randomErrands(dice, level, 4);
  std::vector<Tape> images;
  images.reserve(tapes.size());
  for (const Tape& tape : tapes) {
    images.push_back(mirroredTape(tape, mirror.blueprint()));
  }
  const auto trace = [&](const Level& one, std::span<const Tape> keys, bool flipped) {
    std::vector<Point> places;
    const auto add = [&](const Body& body) {
      const Subpixels x = body.feet.x;
      places.push_back({flipped ? tileEdge(one.map().width()) - x : x, body.feet.y});
    };
    RunOptions options{.explain = false};
    options.onWorld = [&](const World& world) {
      std::ranges::for_each(world.selves, add, &Self::body);
      std::ranges::for_each(world.loads, add, &Load::body);
    };
    const RunResult result = runTapes(one, blueprint.seed, keys, options);
    return std::pair{places, result.world.failure};
  };
  EXPECT_TRUE(trace(level, tapes, false) == trace(mirror, images, true));
}

INSTANTIATE_TEST_SUITE_P(Seeds, UnderEachRule, ::testing::Range(0, 60));

TEST(RulesOfTime, ABackwardSelfRetracesAnyPathExactly) {
  std::size_t retraced = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Dice dice{seed};
    Blueprint blueprint = randomLevel(dice, {.deadly = false, .stock = Stock::firstRelease});
    blueprint.keepsakes = false;
    std::erase_if(blueprint.things,
                  [](const Thing& thing) { return std::holds_alternative<Stasis>(thing.kind); });
    blueprint.things.push_back(kTurnedHourglass);
    const Level level{blueprint};
    std::vector<Tape> tapes = randomErrands(dice, level, 1);
    tapes.push_back(warpAt(0));
    std::array<std::vector<Point>, 2> paths;
    RunOptions options{.explain = false};
    options.onWorld = [&](const World& world) {
      if (world.selves[0].presence == Presence::out && !world.failure) {
        paths[indexOf(world.liveId())].push_back(world.selves[0].body.feet);
      }
    };
    runTapes(level, blueprint.seed, tapes, options);
    // A paradox may cut it short.
    ASSERT_TRUE(std::equal(paths[1].begin(), paths[1].end(), paths[0].rbegin())) << seed;
    retraced += paths[1].size();
  }
  EXPECT_GT(retraced, 2000U);
}

}  // namespace
}  // namespace yesterself
