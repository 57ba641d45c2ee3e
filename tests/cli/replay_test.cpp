#include "cli/shell.hpp"

namespace yesterself {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class ReplayCommand : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    writeReplay("win.json", kWinningLoops);
  }
};

TEST_F(ReplayCommand, OnlyAWinIsSuccess) {
  EXPECT_THAT(run({"replay", "win.json"}), ends(0, "won in loop 2 at 0:06.0 (tick 361)\n"));
  writeReplay("dash.json", kLoneDash);
  EXPECT_THAT(run({"replay", "dash.json"}), ends(1, "unfinished in loop 1 at 0:01.0 (tick 60)\n"));
}

TEST_F(ReplayCommand, AParadoxIsExplained) {
  writeReplay("lost.json", R"([{"keys": [["left", 0, 60], ["warp", 60, 1]]}])");
  EXPECT_THAT(run({"replay", "lost.json", "--json"}),
              ends(1, AllOf(HasSubstr(R"("outcome": "paradox")"),
                            HasSubstr(R"({"self": 1, "kind": "stranded", "diverged": null, )"))));
}

TEST_F(ReplayCommand, UntilStopsTheLastLoopEarlyOrIdlesOn) {
  EXPECT_THAT(run({"replay", "win.json", "--until", "90", "--json"}),
              ends(1, AllOf(HasSubstr("\"loop\": 2,\n  \"tick\": 90,"),
                            HasSubstr(R"("hatch": {"type": "door", "open": true})"))));
  writeReplay("dash.json", kLoneDash);
  EXPECT_THAT(run({"replay", "dash.json", "--until", "600"}), ends(1, EndsWith("(tick 600)\n")));
}

TEST_F(ReplayCommand, TheFilesOwnUntilHoldsUnlessOneIsGiven) {
  writeReplay("dash.json", kLoneDash, R"("until": 30)");
  EXPECT_THAT(run({"replay", "dash.json"}), ends(1, EndsWith("(tick 30)\n")));
  EXPECT_THAT(run({"replay", "dash.json", "--until", "9"}), ends(1, EndsWith("(tick 9)\n")));
}

TEST_F(ReplayCommand, OutReplacesTheReplayOnlyIfNothingIsLost) {
  EXPECT_THAT(run({"replay", "win.json", "--out", "win.json"}), ends(0, StartsWith("won")));
  writeReplay("a.test.json", kWinningLoops, R"("expect": {"loop": 2})");
  EXPECT_THAT(run({"replay", "a.test.json", "--out", "a.test.json"}), refuses("would be lost"));
}

TEST_F(ReplayCommand, ATraceStaysOutOfTheJson) {
  const auto events =
      AllOf(HasSubstr(" plate_on plate #0 at 0,1\n"), HasSubstr(" door_opened door hatch at "),
            HasSubstr("loop 2 tick 360 warped self 1 at 3,1\n"));
  EXPECT_THAT(run({"replay", "win.json", "--trace"}), ends(0, events));
  EXPECT_THAT(run({"replay", "win.json", "--trace", "--json"}),
              ends(0, run({"replay", "win.json", "--json"}).out, events));
}

TEST_F(ReplayCommand, LevelTakesThePlaceOfItsOwn) {
  std::filesystem::rename("hall.json", "moved.json");
  EXPECT_THAT(run({"replay", "win.json"}), refuses("hall.json: cannot read"));
  EXPECT_THAT(run({"replay", "win.json", "--level", "moved.json"}), ends(0, StartsWith("won")));
  EXPECT_THAT(run({"replay", "win.json", "--level", "win.json"}), refuses("not a level"));
}

TEST_F(ReplayCommand, AStepThatCannotBeDoneIsNamedAndNothingIsSaved) {
  writeReplay("alone.json", R"([{"plan": ["wait 1", "go core"]}])");
  EXPECT_THAT(run({"replay", "alone.json", "--out", "out.json"}),
              ends(1, StartsWith("unfinished"),
                   StartsWith(R"(alone.json: loop 1, step 2 ("go core"), standing at 3,1: )")));
  EXPECT_FALSE(std::filesystem::exists("out.json"));
}

TEST_F(ReplayCommand, WhatOutSavesPlaysAnywhere) {
  const Transcript first = run({"replay", "win.json", "--json", "--out", "far away/out.json"});
  std::filesystem::remove("hall.json");
  EXPECT_THAT(run({"replay", "far away/out.json", "--json"}), ends(0, first.out));
}

TEST_F(ReplayCommand, OutNeverReplacesTheLevelAndSaysIfItFails) {
  EXPECT_THAT(run({"replay", "win.json", "--out", "./hall.json"}), refuses("the level itself"));
  EXPECT_THAT(run({"replay", "win.json", "--out", "hall.json/a.json"}),
              ends(2, StartsWith("won"), HasSubstr("cannot write")));
  EXPECT_EQ(folder.read("hall.json"), kHall);
}

TEST_F(ReplayCommand, AnAlteredKeyIsFoundAtTheNextCheckEvenIfItStillWins) {
  run({"replay", "win.json", "--out", "out.json"});
  edit("out.json", R"(["right", 300, 28])", R"(["right", 230, 28])");
  EXPECT_THAT(run({"replay", "out.json", "--json"}),
              ends(1,
                   AllOf(HasSubstr(R"("outcome": "won")"),
                         HasSubstr(R"("mismatch": {"loop": 1, "tick": 240})")),
                   StartsWith("out.json: the checks first differ in loop 1 at tick 240: ")));
}

TEST_F(ReplayCommand, AnAlteredLevelIsFoundInTheLoopThatItFirstChanges) {
  run({"replay", "win.json", "--out", "out.json"});
  edit("out.json", "...P...C", "...P..^C");
  EXPECT_THAT(run({"replay", "out.json"}),
              ends(1, StartsWith("dead in loop 2"),
                   AllOf(HasSubstr("first differ in loop 2 at tick 120: "),
                         HasSubstr("but the loop had ended"))));
}

TEST_F(ReplayCommand, AnIdWithALineBreakKeepsToItsLineOfATrace) {
  edit("hall.json", R"("hatch")", R"("trap\ndoor")");
  EXPECT_THAT(run({"replay", "win.json", "--trace"}),
              ends(0, HasSubstr(R"( door_opened door "trap\ndoor" at )")));
}

}  // namespace
}  // namespace yesterself
