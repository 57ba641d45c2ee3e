#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace yesterself {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class StrictCheck : public Shell {
 protected:
  /// Of one loop, so that no search takes long.
  void SetUp() override {
    Shell::SetUp();
    folder.write("hall.json", R"({"par": 1, "map": ["P...C", "#####"]})");
    writeReplay("hall.solution.json", R"([{"plan": ["go core", "warp"]}])");
  }

  static void expectDoubt(const std::string& words) {
    EXPECT_THAT(run({"check", "."}), ends(0, StartsWith("ok"), HasSubstr(words)));
    EXPECT_THAT(run({"check", ".", "--strict"}), ends(1, HasSubstr(words)));
  }

  /// A door that is open only from second 2 to second 4.
  void writeTimedDoor() const {
    folder.write("hall.json", R"({"map": ["P.C"], "things": [
        {"type": "timer", "at": [0, 0], "signal": "a", "on_seconds": 2},
        {"type": "timer", "at": [0, 0], "signal": "b", "on_seconds": 4},
        {"type": "door", "at": [1, 0], "size": [1, 1], "when": ["!a", "b"]}]})");
  }
};

TEST_F(StrictCheck, PassesASoundLevelAndRunsItsTests) {
  writeReplay("a.test.json", kLoneDash, R"("expect": {"events": ["took_core"]})");
  EXPECT_THAT(
      run({"check", ".", "--strict"}),
      ends(0, "ok   ./a.test.json: the test passes\nok   ./hall.json: the solution wins\n"));
  edit("a.test.json", "events", "never");
  EXPECT_THAT(run({"check", ".", "--strict"}), ends(1, StartsWith("FAIL ./a.test.json: never[0]")));
  EXPECT_EQ(run({"check", "."}).status, 0);
}

TEST_F(StrictCheck, WantsASolutionForEachLevel) {
  std::filesystem::remove("hall.solution.json");
  EXPECT_THAT(run({"check", ".", "--strict"}), ends(1, HasSubstr("there is no solution")));
}

TEST_F(StrictCheck, WantsALevelForEachSolutionAndBypass) {
  writeReplay("gone.solution.json", kLoneDash);
  writeReplay("lost.bypass-a.json", kLoneDash);
  expectDoubt(R"(there is no level "gone.json")");
  expectDoubt(R"(there is no level "lost.json")");
}

TEST_F(StrictCheck, DoubtsAParAboveTheSolutionsOrTheSolvers) {
  edit("hall.json", R"("par": 1)", R"("par": 2)");
  expectDoubt("par is 2, but the solution wins in 1 loop");
  edit("hall.solution.json", "[{", R"([{"plan": ["warp"]}, {)");
  EXPECT_THAT(run({"check", ".", "--strict"}), ends(1, HasSubstr("the solver wins in 1 loop")));
}

TEST_F(StrictCheck, DoubtsABypassThatAimsIntoAWall) {
  writeReplay("hall.bypass.json", R"([{"plan": ["go 2,1", "go core", "warp"]}])");
  expectDoubt(R"(step 1 ("go 2,1") aims into a wall)");
}

TEST_F(StrictCheck, DoubtsAStepThatDoesNothing) {
  for (const std::string step : {"use", "drop", "throw"}) {
    writeReplay("hall.solution.json", R"([{"plan": ["go core", ")" + step + R"(", "warp"]}])");
    expectDoubt("step 2 (\"" + step + "\") does nothing");
  }
}

TEST_F(StrictCheck, DoubtsAPlanThatItsKeysHaveLeftBehind) {
  run({"tidy", "--rekey", "hall.solution.json"});
  edit("hall.solution.json", "go core", "go 2,0");
  expectDoubt("its keys win, but its plans do not");
}

TEST_F(StrictCheck, TriesABypassWithOtherTimingsUnlessToldNotTo) {
  writeTimedDoor();
  for (const char* loops :
       {R"([{"plan": ["hold right 0.5", "hold left 0.5", "warp"]}])",
        R"([{"keys": [["right", 0, 30], ["left", 30, 60], ["warp", 90, 1]]}])"}) {
    writeReplay("hall.bypass.json", loops);
    expectDoubt("this shortcut wins if");
    writeReplay("hall.bypass.json", loops, R"("sweep": false)");
    EXPECT_THAT(run({"check", ".", "--strict"}), ends(0, HasSubstr("shortcuts closed: 1")));
  }
}

TEST_F(StrictCheck, SlackIsMeasuredOnKeysToo) {
  writeTimedDoor();
  const auto setOffAt = [this](int tick) {
    const auto press = [tick](const std::string& key, int after) {
      return "[\"" + key + "\", " + std::to_string(tick + after) + ", 30]";
    };
    writeReplay("hall.solution.json", R"([{"keys": [)" + press("right", 0) + ", " +
                                          press("left", 30) + ", " + press("warp", 90) + "]}]");
    EXPECT_EQ(run({"check", "."}).status, 0) << tick;
    return run({"check", ".", "--slack"});
  };
  EXPECT_THAT(setOffAt(130), ends(0, StartsWith("ok")));
  EXPECT_THAT(setOffAt(198), ends(1, HasSubstr("no slack")));
}

TEST_F(StrictCheck, ReportsAsJsonAndJunit) {
  writeReplay("hall.bypass.json", R"([{"plan": ["go core", "warp"]}])");
  folder.write("broken.json", "{}");
  EXPECT_THAT(run({"check", ".", "--strict", "--json", "--junit", "r.xml"}),
              ends(2,
                   AllOf(StartsWith("{\n  \"ok\": false,"), HasSubstr(R"("status": "broken")"),
                         HasSubstr(R"("kind": "shortcut_wins", "severity": "error")")),
                   HasSubstr("map: missing")));
  EXPECT_THAT(folder.read("r.xml"),
              AllOf(HasSubstr(R"(tests="2" failures="1" errors="1")"), HasSubstr(" time=\""),
                    HasSubstr("hall.bypass.json: this shortcut wins")));
}

TEST_F(StrictCheck, NeverPassesWhatItHadNoTimeToRun) {
  edit("hall.solution.json", R"("go core")", R"("wait 3500", "go core")");
  EXPECT_THAT(run({"check", ".", "--seconds", "0.001"}), ends(1, HasSubstr("the time ran out")));
}

}  // namespace
}  // namespace yesterself
