#include "search/plan.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "files/replay/plan_steps.hpp"
#include "search/plan_slack.hpp"
#include "search/probes.hpp"
#include "support/scenes.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Steps = std::vector<std::string_view>;

std::vector<LoopScript> scriptsFor(const Level& level, const std::vector<Steps>& loops) {
  std::vector<LoopScript> scripts;
  for (const Steps& steps : loops) {
    Plan plan;
    for (const std::string_view step : steps) {
      const auto loop = static_cast<LoopId>(scripts.size());
      plan.push_back(std::get<PlanStep>(parsePlanStep(step, level, loop)));
    }
    scripts.emplace_back(std::move(plan));
  }
  return scripts;
}

CompiledLoops compiled(const Level& level, const std::vector<Steps>& loops) {
  return compileLoops(level, 0, scriptsFor(level, loops));
}

RunResult played(const Level& level, const std::vector<Steps>& loops) {
  const CompiledLoops result = compiled(level, loops);
  EXPECT_FALSE(result.failure) << "step " << result.failure->step;
  return runTapes(level, 0, result.tapes);
}

Tile whereLive(const RunResult& run) { return tileAt(centreOf(run.world.live().body)); }

std::ptrdiff_t pressesOf(const Tape& tape, Key key) {
  return std::ranges::count(tape.presses(), key, &Press::key);
}

Level doorRoom(std::vector<Thing> more = {}) {
  more.insert(more.begin(), {{Plate{{"a"}}, {0, 2}, "plate"}, {Door{when("a")}, {12, 1}}});
  return Level{sketch({"............#...",  //
                       "................",  //
                       "....P..........C"},
                      std::move(more))};
}

TEST(Route, CrossesLevelGroundWithOnePress) {
  const Tape tape = compiled(doorRoom(), {{"go 10,2", "use"}}).tapes.at(0);
  EXPECT_THAT(tape.presses(), ElementsAre(testing::Field(&Press::key, Key::right),
                                          testing::Field(&Press::key, Key::use)));
}

TEST(Route, JumpsOnceForOnePit) {
  const Level level{sketch({"............",  //
                            "............",  //
                            "............",  //
                            "P..........C",  //
                            "#####^^#####"})};
  const Tape tape = compiled(level, {{"go core", "use"}}).tapes.at(0);
  EXPECT_EQ(pressesOf(tape, Key::jump), 1);
  EXPECT_EQ(pressesOf(tape, Key::left), 0);
}

TEST(Route, EndsInTheMiddleOfItsTileHoweverNearItStarts) {
  for (const std::string_view nudge : {"hold right 0.03", "hold right 0.07", "hold right 0.1"}) {
    const RunResult run = played(doorRoom(), {{nudge, "wait 0.5", "go 4,2"}});
    EXPECT_EQ(whereLive(run), (Tile{4, 2})) << nudge;
  }
}

TEST(Route, WaitsForADoorThatAnElderOpensLater) {
  const RunResult run =
      played(doorRoom(), {{"wait 4", "go on plate", "wait until 10", "warp"}, {"go core", "warp"}});
  EXPECT_EQ(run.outcome, Outcome::won);
}

TEST(Route, KeepsClearOfWhatItIsToAvoid) {
  const Level level = doorRoom({{Crumble{}, {7, 2}, "loose"}, {Plate{{"b"}}, {9, 2}, "trap"}});
  const auto pressesTrap = [&level](std::string_view step) {
    const std::vector<Tape> tapes = compiled(level, {{step}}).tapes;
    bool pressed = false;
    for (Ticks tick; tick < tapes.at(0).length(); tick += 1_ticks) {
      pressed |= runTapes(level, 0, tapes, {.until = tick}).world.signals.any();
    }
    return pressed;
  };
  EXPECT_TRUE(pressesTrap("go 11,2"));
  EXPECT_FALSE(pressesTrap("go 11,2 avoiding trap"));
}

TEST(Plan, AStepThatCannotBeDoneSaysWhichAndWhere) {
  const CompiledLoops result = compiled(doorRoom(), {{"go 6,2", "go core"}});
  ASSERT_TRUE(result.failure);
  EXPECT_EQ(result.failure->step, 1U);
  EXPECT_EQ(result.failure->at, (Tile{6, 2}));
}

TEST(Plan, AKeySharedByTwoHoldsStaysDown) {
  const Tape tape = compiled(doorRoom(), {{"hold right 0.25", "hold right+jump 0.25"}}).tapes.at(0);
  EXPECT_THAT(tape.presses(), ElementsAre(Press{Key::right, 0_ticks, 30_ticks},
                                          Press{Key::jump, 15_ticks, 15_ticks}));
}

TEST(Plan, WaitsUntilATimeOfTheLoop) {
  const Tape tape = compiled(doorRoom(), {{"go 6,2", "wait until 3", "use"}}).tapes.at(0);
  EXPECT_EQ(tape.presses().back(), (Press{Key::use, 3_seconds}));
}

TEST(Plan, GoesToAThingAndUsesItByItsId) {
  const Level level = doorRoom({{Lever{{"b"}}, {7, 2}, "lever"}, {Crate{}, {9, 2}, "box"}});
  EXPECT_EQ(whereLive(played(level, {{"go plate"}})), (Tile{0, 2}));
  EXPECT_FALSE(played(level, {{"go lever"}}).world.thing(ThingId{2}).on);
  const World world = played(level, {{"use lever", "use box", "wait 0.1"}}).world;
  EXPECT_TRUE(world.thing(ThingId{2}).on);
  EXPECT_TRUE(world.live().carrying);
  EXPECT_THAT(std::get<std::string>(parsePlanStep("use plate", level, {})),
              HasSubstr("cannot be used"));
  EXPECT_THAT(std::get<std::string>(parsePlanStep("go levr", level, {})), HasSubstr(R"("lever")"));
}

TEST(Plan, ThatFailsLastsUpToTheStepThatDoes) {
  const Level level = doorRoom();
  const std::vector<Tape> tapes = tapesUpToFailure(compiled(level, {{"wait 2", "go 12,0"}}));
  EXPECT_EQ(runTapes(level, 0, tapes).world.tick, 2_seconds);
}

TEST(Plan, TheFloorIsNoPlaceToGo) {
  EXPECT_THAT(compiled(doorRoom(), {{"go 12,0"}}).failure.value().fault.cause,
              StepFault::Cause::aimsIntoWall);
}

TEST(Plan, WaitsForASignalAsLongAsALoopLasts) {
  const Level level = doorRoom({{Timer{{"late"}, 1800_seconds}, {1, 0}}});
  EXPECT_EQ(compiled(level, {{"wait for !late", "use"}}).tapes.at(0).presses().back().start,
            1800_seconds);
  EXPECT_THAT(compiled(level, {{"wait for a"}}).failure.value().fault.cause,
              StepFault::Cause::signalNeverChanges);
}

TEST(Plan, WaitsForTheSameSignalInALevelThatLacksAnother) {
  const Level level = doorRoom({{Timer{{"early"}, 2_seconds}, {1, 0}}});
  const auto scripts = scriptsFor(level, {{"wait for !early", "use"}});
  EXPECT_EQ(compileLoops(level.without(ThingId{0}), 0, scripts).tapes,
            compileLoops(level, 0, scripts).tapes);
}

TEST(Slack, IsMissingOnlyWhenTheHelperLeavesAtTheLastMoment) {
  const Level level = doorRoom();
  const auto loops = [&level](std::string_view wait) {
    return scriptsFor(
        level, {{"go on plate", wait, "warp"}, {"go 6,2", "go 8,2", "go 10,2", "go 15,2", "warp"}});
  };
  for (Ticks held = 1_seconds; held < 4_seconds; held += 6_ticks) {
    const std::string wait = "wait until " + std::to_string(held.count / 60.0);
    if (runTapes(level, 0, compileLoops(level, 0, loops(wait)).tapes).outcome == Outcome::won) {
      EXPECT_TRUE(runWithoutSlack(level, 0, loops(wait), Late::plans).finish());
      EXPECT_FALSE(runWithoutSlack(level, 0, loops("wait until 6"), Late::plans).finish());
      return;
    }
  }
  FAIL() << "no wait was long enough";
}

TEST(IdleThings, AreThoseThatNeitherHelpNorHinder) {
  const Level level = doorRoom({{Crumble{}, {2, 0}}});
  const CompiledLoops solution =
      compiled(level, {{"go on plate", "wait until 6", "warp"}, {"go core", "warp"}});
  const auto idle = [&](ThingId id) { return isIdle(level, 0, id, solution.tapes, {}).finish(); };
  EXPECT_FALSE(idle(ThingId{0}));
  EXPECT_FALSE(idle(ThingId{1}));
  EXPECT_TRUE(idle(ThingId{2}));
}

}  // namespace
}  // namespace yesterself
