#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "editor/studio.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_edits.hpp"
#include "verdict/level_trial.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kBeaconRoom = R"({"hints": ["Here. {at:3,1} {at:x}"], "map": [
  "##########",
  "#........#",
  "#P......C#",
  "##########"], "things": [
  {"type": "beacon", "at": [3, 1], "signal": "a", "seconds": 30},
  {"type": "door", "at": [6, 1], "when": "a"}]})";
constexpr std::string_view kBeaconPlan = R"({"rules": 2, "level": "a.json", // Mine.
  "loops": [{"plan": ["GO 2, 2", "click 3,1", "go core", "go 1,2", "warp"]}],
  "expect": {"selves": [{"at": [1, {"min": 2}]}]}})";

class Companions : public ::testing::Test, protected Studio {
 protected:
  Companions() {
    write("a.json", kBeaconRoom);
    write("a.solution.json", kBeaconPlan);
  }

  bool editorPasses() {
    while (!editor().idle()) {
      frame();
    }
    return !hasErrors(editor().verdict().problems);
  }

  bool checkPasses() const {
    Findings findings;
    LevelTrial(path("a.json"), loadLevel(path("a.json")).value.value().blueprint, {}, findings)
        .runReplays()
        .finish();
    return !hasErrors(findings.problems) &&
           std::ranges::none_of(findings.found,
                                [](const Finding& one) { return fails(one.kind, false); });
  }

  void growLeftAndUp() {
    const Vec2 handle = editor().camera().toScreen(Vec2{0, 2}) - Vec2{11, 0};
    dragPixels(handle, handle - Vec2{2 * editor().camera().tileSize, 0});
    click("Height");
    enter("7");
  }
};

TEST_F(Companions, ResizingTakesPlansClicksAndExpectationsAlongUntilItIsUndone) {
  write("a.bypass.json", R"({"level": "a.json", "loops": [{"clicks": [[0, 56, 24], [1, 8, 8]]}]})");
  write("a.mine.test.json", R"({"level": "a.json", "expect": {"crates": [[4, 2]]}})");
  const std::string other = R"({"level": "a.b.json", "expect": {"crates": [[4, 2]]}})";
  write("a.b.test.json", other);
  edit("a.json");
  growLeftAndUp();
  click("Save");
  EXPECT_EQ(read("a.solution.json"), R"({"rules": 2, "level": "a.json", // Mine.
  "loops": [{"plan": ["GO 4, 5", "click 5,4", "go core", "go 3,5", "warp"]}],
  "expect": {"selves": [{"at": [3, {"min": 5}]}]}})");
  EXPECT_THAT(read("a.bypass.json"), HasSubstr("[[0, 88, 72], [1, 8, 8]]"));
  EXPECT_THAT(read("a.mine.test.json"), HasSubstr("[[6, 5]]"));
  EXPECT_EQ(read("a.b.test.json"), other);
  EXPECT_EQ(level().hints.at(0), "Here. {at:5,4} {at:x}");
  EXPECT_TRUE(editorPasses());
  EXPECT_TRUE(checkPasses());
  click("Undo");
  click("Undo");
  click("Save");
  EXPECT_EQ(read("a.solution.json"), kBeaconPlan);
}

TEST_F(Companions, ShrinkingMovesThemBack) {
  edit("a.json");
  click("Height");
  enter("9");
  click("Height");
  enter("4");
  EXPECT_FALSE(unsaved());
}

TEST_F(Companions, TheEditorAndCheckAgree) {
  const auto agreeOn = [&](bool passes) {
    click("Save");
    EXPECT_EQ(editorPasses(), passes);
    EXPECT_EQ(checkPasses(), passes);
  };
  write("a.bypass-dash.json",
        R"({"level": "a.json", "loops": [{"plan": ["hold right 2", "hold left 2", "warp"]}]})");
  edit("a.json");
  agreeOn(true);
  put("Ledge", {4, 1});
  agreeOn(true);
  put("Wall", {2, 2});  // The plan aims here.
  agreeOn(false);
  click("Undo");
  click({6, 2}, SDL_BUTTON_RIGHT);  // With no door, the solution wins and so does the bypass.
  agreeOn(false);
  EXPECT_EQ(editor().verdict().solution, SolutionState::wins);
  EXPECT_EQ(describe(editor().verdict().problems), "bypass-dash: this shortcut wins\n");
  draw();
}

TEST_F(Companions, HashesCountUntilAnEditThatChangesPlay) {
  write("a.solution.json", R"({"level": "a.json", "checks": [[[1, "0123456789abcdef"]]],
    "loops": [{"plan": ["click 3,1", "go core", "warp"]}]})");
  edit("a.json");
  click("Name");
  enter("Renamed");
  EXPECT_FALSE(editorPasses());
  EXPECT_FALSE(checkPasses());
  put("Ledge", {1, 1});
  click("Save");
  EXPECT_TRUE(editorPasses());
  EXPECT_TRUE(checkPasses());
}

TEST_F(Companions, ABypassThatIsWrittenMeanwhileIsTried) {
  edit("a.json");
  write("a.bypass.json", kBeaconPlan);
  wait(2);
  EXPECT_FALSE(editorPasses());
}

TEST_F(Companions, SavingBesideAStrayBypassTakesItUp) {
  write("b.bypass.json", kBeaconPlan);
  edit("a.json");
  tap(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
  enter("b");
  wait(1);
  EXPECT_FALSE(editorPasses());
}

TEST(ReplayEdits, HashesGoFromAnyPlaceAndLeaveJson) {
  EXPECT_EQ(withoutHashes(R"({"checks": [], "a": 1})"), R"({ "a": 1})");
  EXPECT_EQ(withoutHashes(R"({"a": 1 /* x */, "checks": [[]]})"), R"({"a": 1})");
  EXPECT_EQ(withoutHashes(R"({"expect": [{"hash": "0"}, {"tick": 1, "hash": "0"}], "checks": []})"),
            R"({"expect": [{}, {"tick": 1}]})");
  for (const char* kept : {R"({"expect": {"signals": {"hash": true}}})", R"({"checks": [)", ""}) {
    EXPECT_EQ(withoutHashes(kept), kept);
  }
}

TEST(ReplayEdits, OnlyTilesAreShifted) {
  const std::string text = R"({"level": {"things": [{"at": [3, 4]}]}, "loops": [{
    "plan": ["go 3,4b", "wait 3,4", "go on 3,4", "go", 3, "go 99999999999,1"],
    "keys": [["left", 3, 4]]}], "expect": {"tick": 3, "things": {"at": {"weight": 3}}}})";
  EXPECT_EQ(shiftedReplay(text, {&Tile::x, 1, 2}), text);
}

}  // namespace
}  // namespace yesterself
