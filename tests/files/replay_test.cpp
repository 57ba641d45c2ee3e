#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/disk/disk.hpp"
#include "files/reading.hpp"
#include "support/scratch_folder.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Replay replayOf(const std::string& members) {
  return parseReplay(replayWith(members), "run.json").value.value();
}

TEST(ReplayFiles, KeysMayBeInAnyOrder) {
  const Replay replay = replayOf(R"("loops": [{"keys": [["warp", 90.0, 1], ["left", 0, 60]]}])");
  EXPECT_THAT(replay.loops.at(0).keys->presses(), ElementsAre(Press{Key::left, 0_ticks, 60_ticks},
                                                              Press{Key::warp, 90_ticks, 1_ticks}));
}

TEST(ReplayFiles, KeysWinOverAPlanUnlessPlansAreAskedFor) {
  const Replay replay = replayOf(R"("loops": [{"keys": [], "plan": ["warp"]}])");
  EXPECT_TRUE(std::holds_alternative<Tape>(scriptsOf(replay).at(0)));
  EXPECT_TRUE(std::holds_alternative<Plan>(scriptsOf(replay, Prefer::plans).at(0)));
}

TEST(ReplayFiles, TheSeedOverridesTheLevels) {
  const std::string start = R"({"level": {"map": ["PC"], "seed": 3}, "loops": [{"keys": []}])";
  EXPECT_EQ(parseReplay(start + "}", "").value->level.seed, 3U);
  EXPECT_EQ(parseReplay(start + R"(, "seed": 0})", "").value->level.seed, 0U);
}

TEST(ReplayFiles, TheLevelIsFoundFromTheReplaysFolderAndBlamedByItsOwnName) {
  const ScratchFolder folder;
  const auto replay = folder.write("runs/a.json",
                                   "\xEF\xBB\xBF// by hand\r\n"
                                   R"({"level": "../зал.json", "loops": [{"keys": []}]})");
  EXPECT_THAT(describe(loadReplay(replay).problems), HasSubstr("зал.json: cannot read: No such"));
  folder.write("зал.json", R"({"map": ["P"]})");
  EXPECT_EQ(describe(loadReplay(replay).problems),
            pathText(replay) + ": level: the level \"../зал.json\" cannot be loaded\n" +
                pathText(replay.parent_path() / pathFromText("../зал.json")) +
                ": map: no core; put one \"C\" in the map\n");
  folder.write("зал.json", R"({"map": ["P.C"]})");
  EXPECT_EQ(loadReplay(replay).value->level.map.width(), 3);
}

TEST(ReplayFiles, TheLevelIsFoundThroughALinkToTheReplaysFolder) {
  const ScratchFolder folder;
  folder.write("pack/hall.json", R"({"map": ["PC"]})");
  folder.write("pack/runs/a.json", R"({"level": "../hall.json", "loops": [{"keys": []}]})");
  std::filesystem::create_directory_symlink(folder.path() / "pack/runs", folder.path() / "link");
  EXPECT_EQ(describe(loadReplay(folder.path() / "link/a.json").problems), "");
}

TEST(ReplayFiles, WhatCanNeverRunIsWarnedOf) {
  const std::string noWarp =
      "run.json: loops[0]: warning: has no \"warp\", so the loops after it never run\n";
  EXPECT_EQ(saidOfReplay(replayWith(R"("loops": [{"plan": ["use"]}, {"keys": []}])")), noWarp);
  EXPECT_EQ(saidOfReplay(replayWith(R"("loops": [{"keys": [], "plan": ["warp"]}, {"keys": []}])")),
            noWarp);
  EXPECT_EQ(saidOfReplay(replayWith(R"("loops": [{"plan": ["hold warp 1"]}, {"keys": []}])")), "");
  EXPECT_THAT(saidOfReplay(replayWith(R"("loops": [{"plan": ["warp", "go core"]}])")),
              HasSubstr("plan[1]: warning: never runs"));
}

TEST(ReplayFiles, ABadStepSaysWhatToWrite) {
  const std::vector<Slip> slips{
      {"goo core", R"(unknown step "goo"; did you mean "go"?)"},
      {"go\u00A0core", R"(unknown step "go\u00a0core"; expected "go", "wait")"},
      {"jump", R"(to press a key, write "hold jump 0.5")"},
      {"drop lever", R"(nothing may follow "drop")"},
      {"face up", R"(expected "left" or "right", not "up")"},
      {"go home", R"(a tile such as 3,4, or "core", "pod", "on ID" or "on self N", not "home")"},
      {"go 9,9", "9,9 is outside the map, whose tiles go from 0,0 to 5,3"},
      {"go on self 1", "only on an older self"},
      {"go on Pad", R"(no thing has the id "Pad"; did you mean "pad"?)"},
      {"wait 2s", "expected seconds"},
      {"wait nan", "expected seconds"},
      {"wait for A", R"(nothing drives the signal "A"; did you mean "a"?)"},
      {"wait for 2", R"(to wait some seconds, write "wait 2")"},
      {"hold rihgt 1", R"(unknown key "rihgt"; did you mean "right"?)"},
      {"hold right jump 1", R"(join keys with "+")"},
      {"hold right", "keys and seconds"}};
  const std::string level =
      roomWith(R"({"type": "plate", "id": "pad", "at": [1, 2], "signal": "a"})");
  for (const auto& [step, said] : slips) {
    EXPECT_THAT(
        saidOfReplay(fmt::format(R"({{"level": {}, "loops": [{{"plan": ["{}"]}}]}})", level, step)),
        HasSubstr(said));
  }
}

TEST(ReplayFiles, WhatIsRecordedComesBackAndMeetsItsChecks) {
  const Replay typed = replayOf(
      R"("loops": [{"keys": [["warp", 200, 1]], "clicks": [[3, 8, -8]]}, {"plan": ["go core", "warp"]}])");
  const std::vector<Tape> tapes = *tapesOf(typed, "").value;
  const Replay saved = *parseReplay(replayText(recordedReplay(typed.level, tapes)), "").value;
  EXPECT_EQ(tapesOf(saved, "").value, tapes);
  const RunResult result = runReplay(Level{saved.level}, saved, tapes);
  EXPECT_EQ(result.outcome, Outcome::won);
  EXPECT_THAT(result.checks, ElementsAre(saved.loops[0].checks, saved.loops[1].checks));
  EXPECT_FALSE(result.mismatch);
}

TEST(ReplayFiles, WhatIsWrongHasItsPlaceAndMend) {
  const std::string idle = R"("loops": [{"keys": []}], )";
  const std::vector<Slip> slips{
      {R"("loop": [])", R"(loop: unknown field; did you mean "loops"?)"},
      {R"("loops": [])", R"(loops: is empty; the least is [{"keys": []}])"},
      {R"("loops": [{}])", R"(loops[0]: has neither "keys" nor a "plan")"},
      {R"("loops": [)" + repeated(R"({"keys": []})", 10, ",") + "]",
       "loops: 10 loops, but the level's max_loops is 9"},
      {R"("loops": [{"keys": [["rigth", 0, 1]]}])",
       R"(loops[0].keys[0][0]: unknown key "rigth"; did you mean "right"?)"},
      {R"("loops": [{"keys": [["up", 0]]}])",
       R"(loops[0].keys[0]: expected [key, start, duration], such as ["left", 0, 60], not a list of 2 items)"},
      {R"("loops": [{"keys": [["up", 0, 0]]}])",
       "loops[0].keys[0][2]: expected a duration of at least 1 tick, not 0"},
      {R"("loops": [{"keys": [["up", 0.5, 1]]}])",
       "loops[0].keys[0][1]: expected whole ticks, 60 a second, not 0.5"},
      {R"("loops": [{"plan": ["warp", "go 9,9"]}])",
       R"(loops[0].plan[1]: "go 9,9": 9,9 is outside the map, whose tiles go from 0,0 to 5,3)"},
      {R"("loops": [{"plan": [], "clicks": []}])",
       R"(loops[0].clicks: goes with "keys"; in a plan, use the step "click X,Y")"},
      {idle + R"("rules": 3)",
       "rules: version 3 is newer than this program knows (2); update Yesterself"},
      {idle + R"("checks": [[[0, "beef"]]])",
       R"(checks[0][0][1]: expected a hash of 16 hexadecimal digits, not the text "beef")"},
      {idle + R"("expect": {"outcom": "won"})",
       R"(expect.outcom: unknown field; did you mean "outcome"?)"},
      {idle + R"("expect": [])", "expect: expects nothing; give at least one part of a result"},
      {idle + R"("expect": [{"until": 5}])",
       R"(expect[0]: expects nothing; give some part of a result, such as {"outcome": "won"})"},
  };
  for (const auto& [members, said] : slips) {
    EXPECT_EQ(saidOfReplay(replayWith(members)), "run.json: " + said + '\n');
  }
  EXPECT_EQ(saidOfReplay(R"({"level": {"map": ["C"]}, "loops": [{"plan": ["warp"]}]})"),
            "run.json: level.map: no pod; put one \"P\" in the map\n");
  EXPECT_EQ(saidOfReplay(roomWith("")),
            "run.json: this is a level, not a replay: it has a \"map\" and no \"loops\"\n");
}

std::vector<std::string> differencesFrom(const std::string& expect) {
  const Replay test = replayOf(R"("loops": [{"keys": []}], "expect": )" + expect);
  return differences(test.expectations.at(0), R"({"loop": 2, "paradox": null, "crates": [[1, 2]],
      "signals": {"a": true, "until": true}, "selves": [{"at": [1, 2], "core": false}, {"core": true}]})");
}

TEST(Expectations, ObjectsMatchOnTheFieldsGivenAndListsItemByItem) {
  EXPECT_THAT(differencesFrom(R"({"until": 9, "loop": 2.0, "selves": [{}, {"core": true}]})"),
              ElementsAre());
  EXPECT_THAT(
      differencesFrom(R"({"crates": [], "paradox": {"self": 1}, "selves": [{"at": [1, 3]}, {}],
                          "signals": {"b": true, "until": false}})"),
      ElementsAre("crates: expected [], got [[1,2]]", R"(paradox: expected {"self":1}, got null)",
                  "selves[0].at: expected [1,3], got [1,2]",
                  R"(signals.b: the result has no such field; expected "a" or "until")",
                  "signals.until: expected false, got true"));
  EXPECT_THAT(differencesFrom(R"({"selves": [{}]})"),
              ElementsAre(HasSubstr("selves: expected 1 item, got 2")));
}

TEST(Expectations, APartsOwnUntilWinsOverTheFiles) {
  const Replay test = replayOf(
      R"("loops": [{"keys": []}], "until": 7, "expect": [{"loop": 1}, {"until": 3, "loop": 1}])");
  EXPECT_EQ(test.expectations.at(0).until, 7_ticks);
  EXPECT_EQ(test.expectations.at(1).until, 3_ticks);
}

}  // namespace
}  // namespace yesterself
