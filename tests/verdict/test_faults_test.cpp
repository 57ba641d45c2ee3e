#include "verdict/test_faults.hpp"

#include <gmock/gmock.h>

#include <string>

#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Replay inHall(const std::string& fields) {
  const std::string level = R"("level": {"map": ["P...C.#"],
      "things": [{"type": "plate", "at": [5, 0], "signal": "a"}]})";
  return parseReplay("{" + level + ", " + fields + "}", "a.json").value.value();
}

TEST(Stages, AreJudgedAtTheirOwnTicksAndReportedInTheOrderWritten) {
  const Replay test = inHall(R"("loops": [{"keys": [["right", 0, 90]]}], "expect": [
      {"until": 200, "tick": 1}, {"until": 0, "tick": 0}, {"tick": 90}, {"until": 7, "tick": 2},
      {"until": 7, "tick": 7}, {"until": 60, "signals": {"a": true}}])");
  EXPECT_THAT(faultsOfTest(test, "a.test.json"),
              ElementsAre("at tick 200, tick: expected 1, got 200", HasSubstr("(tick 200)"),
                          "at tick 7, tick: expected 2, got 7", HasSubstr("(tick 7)")));
}

TEST(Stages, PastTheEndOfTheRunSeeHowItEnded) {
  const Replay test = inHall(R"("loops": [{"keys": [["warp", 9, 1]]}], "expect": [
      {"until": 9, "selves": [{"state": "out"}]}, {"until": 10, "selves": [{"state": "home"}]},
      {"until": 50, "tick": 10}, {"until": 99, "tick": 10}])");
  EXPECT_THAT(faultsOfTest(test, "a.test.json"), IsEmpty());
}

TEST(Stages, MayLookAtAnyLoopThatTheRunGetsTo) {
  const std::string expect = R"("expect": [{"in_loop": 1, "until": 5, "loop": 1, "tick": 5},
      {"in_loop": 1, "tick": 10}, {"in_loop": 2, "until": 3, "selves": [{}, {}]}])";
  const auto faultsAfter = [&](const std::string& key) {
    return faultsOfTest(
        inHall(R"("loops": [{"keys": [[")" + key + R"(", 9, 1]]}, {"keys": []}], )" + expect),
        "a.test.json");
  };
  EXPECT_THAT(faultsAfter("warp"), IsEmpty());
  EXPECT_THAT(faultsAfter("up"), ElementsAre("in loop 2, at tick 3, the run never got to that loop",
                                             HasSubstr("in loop 1")));
}

TEST(Stages, MayGiveARangeForAnyNumber) {
  const Replay test = inHall(R"("loops": [{"keys": [["right", 0, 90]]}], "expect": [
      {"tick": {"min": 90, "max": 90}, "selves": [{"at": [{"min": 4}, 0]}]}, {"tick": {"max": 89}}])");
  EXPECT_THAT(faultsOfTest(test, "a.test.json"),
              ElementsAre(R"(tick: expected {"max":89}, got 90)", HasSubstr("the run was")));
}

TEST(Stages, CountTheEventsUpToTheirOwnMoment) {
  const Replay test = inHall(R"("loops": [{"keys": [["right", 0, 90]]}], "expect": [
      {"until": 10, "never": ["plate_on"]}, {"until": 10, "events": ["took_core"]},
      {"events": [{"event": "took_core", "self": 1, "times": 1, "tick": {"min": 10}}]},
      {"never": [{"event": "plate_on", "tick": {"max": 10}}, "plate_on"]}])");
  EXPECT_THAT(faultsOfTest(test, "a.test.json"),
              ElementsAre(R"(at tick 10, events[0]: "took_core" never happened)", HasSubstr("run"),
                          R"(never[1]: "plate_on" happened once)", HasSubstr("run")));
}

TEST(PlanFailures, AreWordedByTheirCause) {
  const auto failureOf = [](const std::string& step) {
    return faultsOfTest(inHall(R"("loops": [{"plan": [")" + step + R"("]}])"), "a.test.json");
  };
  EXPECT_THAT(failureOf("go 6,0"), ElementsAre(HasSubstr("that tile is wall")));
  EXPECT_THAT(failureOf("wait for a"), ElementsAre(HasSubstr(R"(the signal "a" stays off)")));
}

TEST(RulesOfAReplay, AreThoseThatItNamesOrElseTheFirstAndAreSavedAgain) {
  for (const auto& [named, saved] :
       {std::pair{"", R"("rules": 1,)"}, std::pair{R"("rules": 1,)", R"("rules": 1,)"},
        std::pair{R"("rules": 2,)", R"("rules": 2,)"}}) {
    const Replay replay = inHall(std::string{named} + R"("loops": [{"keys": []}])");
    EXPECT_THAT(replayText(replay), HasSubstr(saved));
    EXPECT_THAT(replayText(recordedReplay(replay.level, tapesOf(replay, "").value.value())),
                HasSubstr(saved));
  }
}

}  // namespace
}  // namespace yesterself
