#include "cli/shell.hpp"

namespace yesterself {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using NewCommand = Shell;
using SolveCommand = Shell;
using TidyCommand = Shell;

TEST_F(NewCommand, WritesATidyLevelThatCanBeSolvedAtPar) {
  const std::string level = "my levels/Первый \"зал\".json";
  EXPECT_THAT(run({"new", level}), ends(0, StartsWith("wrote " + level)));
  EXPECT_THAT(folder.read(level), HasSubstr(R"("name": "Первый \"зал\"")"));
  EXPECT_THAT(run({"tidy", level}), ends(0, ""));
  EXPECT_THAT(run({"solve", level, "--json"}),
              ends(0, StartsWith(R"({"solved": true, "loops": 2,)")));
}

TEST_F(NewCommand, WarnsOfANameThatAFolderWouldPassOver) {
  EXPECT_THAT(run({"new", "room"}), ends(0, StartsWith("wrote room"), HasSubstr("NAME.json")));
}

TEST_F(NewCommand, NeverOverwrites) {
  EXPECT_THAT(run({"new", "hall.json"}), refuses("hall.json: already exists"));
  EXPECT_EQ(folder.read("hall.json"), kHall);
}

TEST_F(SolveCommand, ALevelsOwnSolutionNamesItAndAnyOtherHoldsIt) {
  EXPECT_THAT(run({"solve", "hall.json", "--out", "./hall.solution.json"}),
              ends(0, StartsWith("solved in 2 loops")));
  EXPECT_THAT(folder.read("hall.solution.json"), HasSubstr(R"("level": "hall.json")"));
  EXPECT_THAT(run({"check", "hall.json"}), ends(0, HasSubstr("the solution wins")));
  run({"solve", "hall.json", "--out", "other.json"});
  std::filesystem::remove("hall.json");
  EXPECT_EQ(run({"replay", "other.json"}).status, 0);
}

TEST_F(SolveCommand, SavesPlansThatWinWithoutTheKeys) {
  run({"solve", "hall.json", "--out", "hall.solution.json"});
  const std::string saved = folder.read("hall.solution.json");
  EXPECT_THAT(saved, AllOf(HasSubstr(R"("go core")"), HasSubstr(R"("wait until )")));
  EXPECT_EQ(run({"tidy", "--rekey", "hall.solution.json"}).status, 0);
  EXPECT_EQ(folder.read("hall.solution.json"), saved);
}

TEST_F(SolveCommand, SaysWhenItBeatsPar) {
  edit("hall.json", R"("par": 2)", R"("par": 3)");
  EXPECT_THAT(run({"solve", "hall.json"}), ends(0, HasSubstr("under the par of 3")));
}

TEST_F(SolveCommand, SaysHowFarItGotAndSavesNothing) {
  EXPECT_THAT(run({"solve", "hall.json", "--max-loops", "1", "--out", "out.json"}),
              ends(1, AllOf(StartsWith("none found"), HasSubstr("up to 1 loop"),
                            HasSubstr("it never reached the core: nothing holds the plate at"))));
  EXPECT_FALSE(std::filesystem::exists("out.json"));
  EXPECT_THAT(run({"solve", "hall.json", "--max-loops", "1", "--json"}),
              ends(1, StartsWith(R"({"solved": false, "loops": null,)")));
}

TEST_F(SolveCommand, GivesUpWhenItsSecondsAreOver) {
  folder.write("hard.json", contentsOf(YESTERSELF_SOURCE_DIR "/tests/formats/1/every-thing.json"));
  edit("hard.json", ".C.=H", "#C#=H");
  EXPECT_THAT(run({"solve", "hard.json", "--seconds", "0.001"}),
              ends(1, StartsWith("none found: out of time")));
}

TEST_F(SolveCommand, OutNeverReplacesTheLevel) {
  EXPECT_THAT(run({"solve", "hall.json", "--out", "./hall.json"}), refuses("the level itself"));
  EXPECT_EQ(folder.read("hall.json"), kHall);
}

TEST_F(TidyCommand, RewritesOnceAndChangesNoResult) {
  writeReplay("hall.solution.json", kWinningLoops);
  const Transcript before = run({"replay", "hall.solution.json", "--json"});
  EXPECT_THAT(run({"tidy", "."}), ends(0, "rewrote ./hall.json\nrewrote ./hall.solution.json\n"));
  EXPECT_THAT(run({"tidy", "."}), ends(0, ""));
  EXPECT_THAT(run({"replay", "hall.solution.json", "--json"}), ends(0, before.out));
}

TEST_F(TidyCommand, LeavesAFileThatWouldLoseSomething) {
  edit("hall.json", "2,", "2, /* for now */");
  writeReplay("a.test.json", kLoneDash, R"("expect": {"loop": 1})");
  for (const char* name : {"hall.json", "a.test.json"}) {
    const std::string before = folder.read(name);
    EXPECT_THAT(run({"tidy", name}), ends(1, "", HasSubstr("left as it is")));
    EXPECT_EQ(folder.read(name), before);
  }
}

TEST_F(TidyCommand, RekeyMakesStaleKeysAfresh) {
  writeReplay("hall.solution.json", R"([{"plan": ["go 0,1", "wait 5", "warp"], "keys": []},
                                        {"plan": ["go core", "warp"], "keys": []}])");
  EXPECT_EQ(run({"replay", "hall.solution.json"}).status, 1);
  EXPECT_EQ(run({"tidy", "--rekey", "hall.solution.json"}).status, 0);
  EXPECT_EQ(run({"replay", "hall.solution.json"}).status, 0);
  edit("hall.solution.json", "go 0,1", "go 7,1");
  EXPECT_THAT(run({"tidy", "--rekey", "hall.solution.json"}),
              ends(1, "", HasSubstr("loop 1, step 1")));
}

TEST_F(TidyCommand, RekeyKeepsThePlanOfALoopThatCannotBeReached) {
  writeReplay("hall.solution.json", R"([{"plan": ["go 0,1"]}, {"plan": ["go core", "warp"]}])");
  run({"tidy", "--rekey", "hall.solution.json"});
  EXPECT_THAT(folder.read("hall.solution.json"), HasSubstr(R"("go core", "warp")"));
}

}  // namespace
}  // namespace yesterself
