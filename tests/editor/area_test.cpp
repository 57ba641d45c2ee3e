#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "editor/studio.hpp"
#include "files/level/level_file.hpp"
#include "files/level/level_problems.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kAreaRoom = R"({"map": [
  "################",
  "#..............#",
  "#.=......^.....#",
  "#PH...........C#",
  "################"], "things": [
  {"type": "lever", "id": "pull", "at": [3, 3], "signal": "s"},
  {"type": "conveyor", "at": [1, 1], "width": 2, "when": "s"},
  {"type": "laser", "at": [4, 1], "direction": "left", "when": "!far"},
  {"type": "mover", "at": [3, 2], "path": [[4, 2]], "seconds": 2, "width": 1},
  {"type": "plate", "at": [12, 3], "signal": "far"}],
  "props": [{"prop": "bench", "at": [1, 1]}, {"prop": "bench"}]})";

/// The left part of the room is marked, with the pod and all the things but the plate.
class Areas : public ::testing::Test, protected Studio {
 protected:
  Areas() {
    write("a.json", kAreaRoom);
    edit("a.json");
    click("Area");
    drag({1, 1}, {4, 3});
  }

  std::string text() const { return levelText(level()); }
  void shortcut(SDL_Scancode key) { tap(key, KMOD_LCTRL); }
  void pasteAt(Tile tile) {
    sendMouseMove(pixelOf(tile));
    frame();
    shortcut(SDL_SCANCODE_V);
  }
};

TEST_F(Areas, AMoveTakesTilesThingsAndPathsAndIsOneStep) {
  drag({2, 2}, {6, 2});
  draw();
  EXPECT_THAT(text(), HasSubstr("#....PH.......C#"));
  EXPECT_THAT(text(), HasSubstr(R"("id": "pull", "at": [7, 3], "signal": "s")"));
  EXPECT_THAT(text(), HasSubstr(R"("at": [7, 2], "path": [[8, 2]])"));
  EXPECT_EQ(level().props[0].at, (Tile{5, 1}));
  EXPECT_EQ(level().things[4].at, (Tile{12, 3}));
  click("Undo");
  EXPECT_FALSE(unsaved());
}

TEST_F(Areas, WhatItPassesOverComesBack) {
  drag({2, 2}, {8, 2});
  EXPECT_THAT(text(), HasSubstr("#.......=......#"));
  for (int step = 0; step < 6; ++step) {
    tap(SDL_SCANCODE_LEFT, KMOD_LSHIFT);
  }
  EXPECT_FALSE(unsaved());
}

TEST_F(Areas, ItStopsAtTheEdgeAndSparesTheCore) {
  drag({1, 2}, {15, 2});
  EXPECT_THAT(text(), HasSubstr(R"("#...........PHC.")"));
}

TEST_F(Areas, ACopyGetsItsOwnWiresAndNoSecondIdOrPod) {
  shortcut(SDL_SCANCODE_C);
  pasteAt({5, 1});
  EXPECT_THAT(text(), HasSubstr("#PH...H.......C#"));
  EXPECT_THAT(text(), HasSubstr(R"({"type": "lever", "at": [7, 3], "signal": "a"})"));
  EXPECT_THAT(text(), HasSubstr(R"("at": [5, 1], "width": 2, "when": "a")"));
  EXPECT_THAT(text(), HasSubstr(R"("at": [8, 1], "direction": "left", "when": "!far")"));
  EXPECT_EQ(level().props.at(2).at, (Tile{5, 1}));
  EXPECT_FALSE(hasErrors(problemsOf(level())));
}

TEST_F(Areas, CutAndPasteKeepIdsSignalsAndThePod) {
  shortcut(SDL_SCANCODE_X);
  EXPECT_EQ(level().things.size(), 1);
  pasteAt({5, 1});
  EXPECT_THAT(text(), HasSubstr("#....PH.......C#"));
  EXPECT_THAT(text(), HasSubstr(R"("id": "pull", "at": [7, 3], "signal": "s")"));
}

TEST_F(Areas, DeletingLeavesThePod) {
  tap(SDL_SCANCODE_DELETE);
  EXPECT_THAT(text(), HasSubstr("#P............C#"));
  EXPECT_EQ(level().things.size(), 1);
  EXPECT_EQ(level().props.size(), 1);
}

TEST_F(Areas, AFlipTurnsWhatFacesOrMovesAndTwoUndoEachOther) {
  click("Flip sideways");
  EXPECT_EQ(level().props[0], (Prop{"bench", Tile{4, 1}, true}));
  EXPECT_THAT(text(), HasSubstr("#..HP.........C#"));
  EXPECT_THAT(text(), HasSubstr(R"("at": [3, 1], "width": 2, "speed": -3)"));
  EXPECT_THAT(text(), HasSubstr(R"("at": [1, 1], "direction": "right")"));
  EXPECT_THAT(text(), HasSubstr(R"("at": [2, 2], "path": [[1, 2]])"));
  tap(SDL_SCANCODE_F, KMOD_LSHIFT);
  EXPECT_THAT(text(), HasSubstr(R"("at": [1, 3], "direction": "right")"));
  tap(SDL_SCANCODE_F);
  tap(SDL_SCANCODE_F, KMOD_LSHIFT);
  EXPECT_FALSE(unsaved());
}

TEST_F(Areas, AFlipThatWouldPutAPathOffTheMapChangesNothing) {
  tap(SDL_SCANCODE_ESCAPE);
  click("Path");
  click({3, 2});
  click({14, 1});
  const std::string before = text();
  click("Area");
  drag({1, 1}, {4, 3});
  tap(SDL_SCANCODE_F);
  EXPECT_EQ(text(), before);
}

}  // namespace
}  // namespace yesterself
