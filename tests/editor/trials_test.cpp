#include <gmock/gmock.h>

#include <string>

#include "editor/cards/solve_card.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "studio.hpp"
#include "support/scenes.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kStroll = R"({"par": 3, "map": [
  "########",
  "#......#",
  "#......#",
  "#P....C#",
  "########"]})";

class Trying : public ::testing::Test, protected Studio {
 protected:
  Trying() {
    write("a.json", kStroll);
    edit("a.json");
  }

  void win() {
    tap(SDL_SCANCODE_F5);
    for (const SDL_Scancode way : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT}) {
      sendKey({way});
      wait(2);
      sendKey({way, false});
    }
    tap(SDL_SCANCODE_RETURN);
    await("dialog");
  }

  /// Runs the saved files as `check` does.
  bool savedSolutionHolds() const {
    const Replay replay = loadReplay(path("a.solution.json")).value.value();
    std::vector<StateChecks> checks;
    checks.reserve(replay.loops.size());
    for (const ReplayLoop& loop : replay.loops) {
      checks.push_back(loop.checks);
    }
    const RunResult result = runTapes(Level(replay.level), replay.level.seed,
                                      tapesOf(replay, {}).value.value(), {.checks = checks});
    return result.outcome == Outcome::won && !result.mismatch;
  }
};

TEST_F(Trying, OneKeyPlaysAndComesBackWithTheHistory) {
  put("Crate", {3, 3});
  tap(SDL_SCANCODE_F5);
  EXPECT_EQ(screen(), "play");
  tap(SDL_SCANCODE_F5);
  ASSERT_EQ(screen(), "editor");
  click("Undo");
  EXPECT_FALSE(unsaved());
}

TEST_F(Trying, AWinThatIsNotKeptChangesNothing) {
  win();
  answer(1);
  EXPECT_FALSE(unsaved());
}

TEST_F(Trying, AKeptWinSetsParAndIsSavedBesideTheLevelUntilItIsUndone) {
  win();
  answer(0);
  click("Save");
  EXPECT_THAT(read("a.json"), HasSubstr(R"("par": 1)"));
  EXPECT_TRUE(savedSolutionHolds());
  click("Undo");
  click("Save");
  EXPECT_THAT(read("a.json"), HasSubstr(R"("par": 3)"));
  EXPECT_EQ(read("a.solution.json"), "");
}

TEST_F(Trying, AKeptWinSurvivesACrash) {
  win();
  answer(0);
  wait(1);
  edit("a.json");
  answer(0);
  click("Save");
  EXPECT_TRUE(savedSolutionHolds());
}

TEST_F(Trying, ASolutionWithChecksStillHoldsAfterAHarmlessEdit) {
  win();
  answer(0);
  click("Save");
  Replay recorded = recordedReplay(
      level(), tapesOf(*loadReplay(path("a.solution.json")).value, {}).value.value());
  recorded.levelPath = "a.json";
  write("a.solution.json", replayText(recorded));
  ASSERT_THAT(read("a.solution.json"), HasSubstr("checks"));
  edit("a.json");
  put("Lever", {3, 1});
  click("Save");
  EXPECT_TRUE(savedSolutionHolds());
}

TEST_F(Trying, ACopyOfALevelKeepsItsSolutionsPlan) {
  write("a.solution.json", R"({"level": "a.json", "loops": [{"plan": ["go core", "warp"]}]})");
  edit("a.json");
  tap(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
  enter("b");
  EXPECT_THAT(read("b.solution.json"), HasSubstr("go core"));
  EXPECT_THAT(read("b.solution.json"), HasSubstr("b.json"));
}

TEST_F(Trying, AWinReplacesAPlanOnlyWhenTheAuthorSaysSo) {
  const std::string plan = R"({"level": "a.json", "loops": [{"plan": ["go core", "warp"]}]})";
  write("a.solution.json", plan);
  edit("a.json");
  for (const int replace : {0, 1}) {
    win();
    answer(0);
    ASSERT_EQ(screen(), "dialog");
    answer(replace);
    click("Save");
    EXPECT_EQ(read("a.solution.json") == plan, replace == 0);
  }
  click("Undo");
  click("Save");
  EXPECT_EQ(read("a.solution.json"), plan);
}

TEST_F(Trying, APlanThatFailsCanBeWatched) {
  write("a.solution.json", R"({"level": "a.json", "loops": [{"plan": ["go 3,3", "go 3,0"]}]})");
  edit("a.json");
  tap(SDL_SCANCODE_F7);
  await("watch");
  EXPECT_FALSE(unsaved());
}

TEST_F(Trying, AnEditThatBreaksTheSolutionIsFound) {
  win();
  answer(0);
  EXPECT_EQ(verdictOnDraft(draft()).finish().solution, SolutionState::wins);
  put("Spikes", {4, 3});
  EXPECT_EQ(verdictOnDraft(draft()).finish().solution, SolutionState::broken);
}

TEST_F(Trying, ASolutionThatCannotBeReadIsReportedAndLeftAlone) {
  write("a.solution.json", "{");
  edit("a.json");
  EXPECT_THAT(toasts(), HasSubstr("a.solution.json"));
  put("Crate", {3, 3});
  click("Save");
  EXPECT_EQ(read("a.solution.json"), "{");
}

TEST_F(Trying, TheSolverWarnsOnlyWhenItBeatsPar) {
  const Phrasebook& text = context().text;
  EXPECT_EQ(verdictOn(1, 2, text).title, "Warning: this beats par");
  EXPECT_THAT(verdictOn(1, 2, text).text, HasSubstr("1 loop, but par is 2"));
  EXPECT_EQ(verdictOn(2, 2, text).title, "Solved in 2 loops");
  EXPECT_THAT(verdictOn(3, 2, text).text, HasSubstr("raises par to 3"));
  EXPECT_THAT(verdictOn(3, {}, text).text, HasSubstr("sets par to 3"));
}

TEST_F(Trying, WhatTheSolverFindsCanBeWatchedAndKept) {
  tap(SDL_SCANCODE_F6);
  await("dialog");
  answer(0);
  EXPECT_EQ(screen(), "watch");
  tap(SDL_SCANCODE_F5);
  await("dialog");
  answer(1);
  EXPECT_EQ(level().par, 1);
  click("Save");
  EXPECT_TRUE(savedSolutionHolds());
}

TEST_F(Trying, TheSolverCanBeCancelled) {
  tap(SDL_SCANCODE_F6);
  ASSERT_EQ(screen(), "solving");
  draw();
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(screen(), "editor");
  EXPECT_EQ(draft().solution(), nullptr);
}

TEST_F(Trying, WhatHindersTheSolverIsNamedWithItsPlace) {
  const Level level{sketch({"P.....C"}, {{Plate{{"a"}}, {1, 0}}, {Door{when("a")}, {5, 0}}})};
  EXPECT_EQ(hindranceText(context().text, level, {{4, 0}, ThingId{1}, ThingId{0}}),
            "In the way: Door at [5, 0], which waits for Plate at [1, 0].");
  EXPECT_EQ(hindranceText(context().text, level, {{4, 0}}), "It got no further than [4, 0].");
}

TEST_F(Trying, TheSolverSaysSoWhenItFindsNoWin) {
  click("Wall");
  drag({4, 1}, {4, 3});
  click("Most loops");
  enter("1");
  tap(SDL_SCANCODE_F6);
  await("dialog");
  answer(0);
  EXPECT_EQ(screen(), "editor");
  EXPECT_EQ(draft().solution(), nullptr);
}

}  // namespace
}  // namespace yesterself
