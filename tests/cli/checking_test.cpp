#include "cli/junit.hpp"
#include "cli/shell.hpp"

namespace yesterself {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using TestCommand = Shell;
using CheckCommand = Shell;

constexpr const char* kPlannedLoops =
    R"([{"plan": ["go 0,1", "wait 5", "warp"]}, {"plan": ["go core", "warp"]}])";

TEST_F(TestCommand, RunsTheTestsAndSolutionsBelowAFolder) {
  folder.write("in/deep/hall.json", kHall);
  writeReplay("in/deep/a.test.json", kLoneDash, R"("expect": {"outcome": "unfinished"})");
  writeReplay("in/deep/hall.solution.json", kWinningLoops);
  writeReplay("in/deep/hall.bypass.json", kLoneDash);
  EXPECT_THAT(run({"test", "in"}), ends(0,
                                        "ok   in/deep/a.test.json\n"
                                        "ok   in/deep/hall.solution.json\n2 passed, 0 failed\n"));
}

TEST_F(TestCommand, AFailureShowsWhatWasExpectedBesideWhatHappened) {
  writeReplay("a.test.json", kLoneDash,
              R"("expect": [{"until": 0, "signals": {"a": true}}, {"loop": 1}])");
  EXPECT_THAT(run({"test", "a.test.json"}),
              ends(1,
                   "FAIL a.test.json\n  at tick 0, signals.a: expected true, got false\n"
                   "  the run was unfinished in loop 1 at 0:00.0 (tick 0)\n0 passed, 1 failed\n"));
}

TEST_F(TestCommand, NothingPassesForWantOfAnythingToCheck) {
  EXPECT_THAT(run({"test", "."}), refuses("there is no *.test.json or *.solution.json below"));
  writeReplay("a.test.json", kWinningLoops);
  EXPECT_THAT(run({"test", "."}),
              ends(2, EndsWith("0 passed, 1 failed\n"), HasSubstr("expect: missing")));
}

TEST_F(TestCommand, AFailedPlanOrCheckFailsATestThatIsOtherwiseMet) {
  const std::string expect = R"("expect": {"loop": 1})";
  writeReplay("a.test.json", R"([{"plan": ["go core"]}])", expect);
  writeReplay("b.test.json", kLoneDash, expect + R"(, "checks": [[[0, "0000000000000000"]]])");
  EXPECT_THAT(run({"test", "."}), ends(1, AllOf(HasSubstr("loop 1, step 1"), HasSubstr("differ"),
                                                EndsWith("0 passed, 2 failed\n"))));
}

TEST_F(TestCommand, AFailureComesWithTheWarningsThatMayExplainIt) {
  writeReplay("a.test.json", R"([{"keys": []}, {"keys": []}])", R"("expect": {"loop": 2})");
  EXPECT_THAT(run({"test", "."}), ends(1, HasSubstr(R"(loops[0]: warning: has no "warp")")));
}

TEST_F(TestCommand, ASolutionMustWinWithinPar) {
  writeReplay("hall.solution.json", kLoneDash);
  EXPECT_THAT(run({"test", "."}), ends(1, HasSubstr("expected a win, got unfinished")));
  writeReplay("hall.solution.json", kWinningLoops);
  edit("hall.json", R"("par": 2)", R"("par": 1)");
  EXPECT_THAT(run({"test", "."}), ends(1, HasSubstr("wins in 2 loops, but par is 1")));
}

TEST_F(TestCommand, JunitTellsFailuresFromBrokenFiles) {
  folder.write("a.test.json", "[");
  writeReplay("b.test.json", kLoneDash, R"("expect": {"loop": 2})");
  writeReplay("c.test.json", kLoneDash, R"("expect": {"loop": 1})");
  EXPECT_THAT(run({"test", ".", "--junit", "out/r.xml"}),
              ends(2, EndsWith("1 passed, 2 failed\n"), HasSubstr("ends too soon")));
  EXPECT_THAT(folder.read("out/r.xml"),
              AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"),
                    HasSubstr(R"(<error message="./a.test.json:1:2: )"),
                    HasSubstr(R"(<failure message="  loop: expected 2, got 1">)")));
  EXPECT_THAT(run({"test", "c.test.json", "--junit", "out"}),
              ends(2, EndsWith("0 failed\n"), HasSubstr("out: cannot write")));
}

TEST(Junit, AnyTextStaysText) {
  const std::array reports{
      TestReport{"<a> & \"я\"", ExitStatus::failure, "]]>\x1B\xFF\uFFFF\n</failure>", 0.25}};
  EXPECT_EQ(junitText(reports), R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="yesterself" tests="1" failures="1" errors="0">
  <testcase classname="gameplay" name="&#60;a&#62; &#38; &#34;я&#34;" time="0.250">
    <failure message="]]&#62;���">]]&#62;���&#10;&#60;/failure&#62;</failure>
  </testcase>
</testsuite>
)");
}

TEST_F(CheckCommand, RunsTheSolutionAndTheBypasses) {
  EXPECT_THAT(run({"check", "hall.json"}), ends(0, "ok   hall.json: no solution yet\n"));
  writeReplay("hall.solution.json", kWinningLoops);
  writeReplay("hall.bypass-alone.json", R"([{"plan": ["go core", "warp"]}])");
  EXPECT_THAT(run({"check", "hall.bypass-alone.json", "hall.json", "hall.solution.json"}),
              ends(0, "ok   hall.json: the solution wins, shortcuts closed: 1\n"));

  edit("hall.json", "...P...C", "...PC...");
  EXPECT_THAT(run({"check", "hall.json"}),
              ends(1, "FAIL hall.bypass-alone.json: this shortcut wins\n"));
  edit("hall.json", "...PC...", "...P..#C");
  edit("hall.json", "........", "......#.");
  EXPECT_THAT(run({"check", "hall.json"}), ends(1, StartsWith("FAIL hall.solution.json: loop 2")));
  folder.write("hall.bypass-alone.json", "{}");
  EXPECT_EQ(run({"check", "hall.json"}).status, 2);
}

TEST_F(CheckCommand, GoesOnPastABrokenFileAndPassesWarnings) {
  folder.write("odd.json", R"({"map": ["PC#"], "things": [{"type": "crate", "at": [2, 0]}]})");
  EXPECT_THAT(run({"check", "odd.json"}), ends(0, StartsWith("ok"), HasSubstr("warning")));
  folder.write("a.json", "{}");
  folder.write("pack.json", R"({"nmae": ""})");
  EXPECT_THAT(run({"check", "."}),
              ends(2, HasSubstr("ok   ./hall.json"),
                   AllOf(HasSubstr("a.json: map: missing"), HasSubstr("pack.json: nmae: "))));
}

TEST_F(CheckCommand, ReportsWhatIsWrongWithAPacksTheme) {
  folder.write("themes/swamp/theme.json", R"({"backdrop": {"sky": "mist.svg"}})");
  EXPECT_THAT(run({"check", "."}),
              ends(2, HasSubstr("ok   ./hall.json"),
                   HasSubstr(R"(theme.json: backdrop.sky: there is no file "mist.svg")")));

  folder.write("themes/swamp/mist.svg", R"(<svg viewBox="0 0 80 40"/>)");
  EXPECT_THAT(run({"check", "."}), ends(0, HasSubstr("ok   ./hall.json")));
}

TEST_F(CheckCommand, SlackFailsAPlanThatNeedsPerfectTiming) {
  EXPECT_THAT(run({"check", "hall.json", "--slack"}), ends(1, HasSubstr("no solution to try")));
  writeReplay("hall.solution.json", kPlannedLoops);
  EXPECT_THAT(run({"check", "hall.json", "--slack"}), ends(0, StartsWith("ok")));

  folder.write("hall.json", R"({"map": ["....", "P..C"], "things": [
      {"type": "timer", "at": [0, 0], "signal": "a", "on_seconds": 1},
      {"type": "door", "at": [2, 0], "when": "a"}]})");
  writeReplay("hall.solution.json",
              R"([{"plan": ["wait 0", "wait 0", "wait 0", "go core", "warp"]}])");
  EXPECT_EQ(run({"check", "hall.json"}).status, 0);
  EXPECT_THAT(run({"check", "hall.json", "--slack"}), ends(1, HasSubstr("no slack")));
}

TEST_F(CheckCommand, IdleNamesAThingThatIsNotNeeded) {
  writeReplay("hall.solution.json", kPlannedLoops);
  EXPECT_THAT(run({"check", "hall.json", "--idle"}), ends(0, StartsWith("ok")));
  edit("hall.json", "}]}", R"(}, {"type": "crumble", "at": [0, 0]}]})");
  EXPECT_THAT(run({"check", "hall.json", "--idle"}),
              ends(1, HasSubstr("things[2], the crumble at [0, 0], is idle")));
}

TEST_F(CheckCommand, ASolutionOfOlderRulesMustAlsoWinUnderThoseThatPlayersGet) {
  // Only rules 1 let the second crate into the first one's tile.
  folder.write("hall.json", R"({"map": ["P.....C"], "things": [
      {"type": "crate", "at": [1, 0]}, {"type": "crate", "at": [3, 0]},
      {"type": "plate", "at": [3, 0], "signal": "a", "weight": 2},
      {"type": "door", "at": [5, 0], "size": [1, 1], "when": "a"}]})");
  writeReplay("hall.solution.json", R"([{"plan": ["use", "go 2,0", "drop", "go core", "warp"]}])");
  EXPECT_THAT(run({"test", "."}), ends(0, EndsWith("1 passed, 0 failed\n")));
  EXPECT_THAT(run({"check", "hall.json"}),
              ends(1, HasSubstr("under rules 2, which players get, loop 1, step 4")));
}

TEST_F(CheckCommand, ASolutionThatTheSolverSavesHasTheNewestRulesAndTidyKeepsOlderOnes) {
  run({"solve", "hall.json", "--out", "hall.solution.json"});
  EXPECT_THAT(folder.read("hall.solution.json"), HasSubstr(R"("rules": 2,)"));
  writeReplay("hall.solution.json", kWinningLoops);
  run({"tidy", "--rekey", "hall.solution.json"});
  EXPECT_THAT(folder.read("hall.solution.json"), HasSubstr(R"("rules": 1,)"));
}

}  // namespace
}  // namespace yesterself
