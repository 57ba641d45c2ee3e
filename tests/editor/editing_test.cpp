#include <gmock/gmock.h>

#include <string>

#include "files/level/level_problems.hpp"
#include "studio.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// In the empty room, whose floor is under row 10, with the pod at 6 and the core at 20.
class Editing : public ::testing::Test, protected Studio {
 protected:
  Editing() { edit("a.json"); }

  std::string row(int y) const {
    std::string tiles;
    for (int x = 0; x < level().map.width(); ++x) {
      tiles += static_cast<char>(level().map.at({x, y}));
    }
    return tiles;
  }

  template <class K>
  const K& thing(std::size_t index) const {
    return std::get<K>(level().things.at(index).kind);
  }
};

TEST_F(Editing, AStrokeLeavesNoGapAndIsOneStep) {
  click("Ledge");
  drag({3, 5}, {9, 5});
  EXPECT_EQ(row(5), "#..=======.............#");
  drag({5, 5}, {6, 5}, SDL_BUTTON_RIGHT);
  EXPECT_EQ(row(5), "#..==..===.............#");
  click("Undo");
  tap(SDL_SCANCODE_Z, KMOD_LCTRL);
  EXPECT_FALSE(unsaved());
  tap(SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT);
  EXPECT_EQ(row(5), "#..=======.............#");
}

TEST_F(Editing, BoxAndFillStopAtWallsAndSpareTheCore) {
  click("Box");
  drag({15, 1}, {16, 10});
  click("Fill");
  put("Spikes", {18, 3});
  EXPECT_EQ(row(10), "#.....P........##^^^C^^#");
}

TEST_F(Editing, PaintingThePodMovesIt) {
  put("Pod", {2, 10});
  EXPECT_EQ(row(10), "#.P.................C..#");
}

TEST_F(Editing, ErasingAThingSparesTheFloorUnderIt) {
  put("Crate", {3, 10});
  drag({3, 10}, {3, 11}, SDL_BUTTON_RIGHT);
  EXPECT_THAT(level().things, IsEmpty());
  EXPECT_FALSE(unsaved());
}

TEST_F(Editing, ADoorTakesUpThePlateThatWasWaiting) {
  put("Plate", {3, 10});
  EXPECT_EQ(problemsOf(level()).size(), 1);
  put("Door", {12, 10});
  EXPECT_THAT(problemsOf(level()), IsEmpty());
  EXPECT_EQ(level().things[1].at, (Tile{12, 9}));
}

TEST_F(Editing, WiresAreDraggedInvertedAndCut) {
  put("Lever", {3, 10});
  put("Laser", {12, 1});
  click("Wire");
  drag({3, 10}, {12, 1});
  EXPECT_THAT(thing<Laser>(1).when, ElementsAre(Term{thing<Lever>(0).signal, true}));
  click("Invert");
  EXPECT_THAT(thing<Laser>(1).when, ElementsAre(Term{thing<Lever>(0).signal, false}));
  click({12, 1}, SDL_BUTTON_RIGHT);
  EXPECT_THAT(thing<Laser>(1).when, IsEmpty());
}

TEST_F(Editing, ThingsAreMovedResizedAndDeleted) {
  put("Stasis", {10, 5});
  click("Resize");
  const Tile corner = level().things[0].at;
  const Box before = boxOf(level().things[0]);
  drag({tileIndex(before.right) - 1, tileIndex(before.bottom) - 1}, {corner.x + 5, corner.y + 3});
  EXPECT_EQ(sizeOf(level().things[0].kind), (TileSize{Tiles{6}, Tiles{4}}));
  click("Select");
  drag(corner, {23, corner.y});
  EXPECT_EQ(level().things[0].at, (Tile{18, corner.y})) << "it stops at the map's edge";
  tap(SDL_SCANCODE_DELETE);
  EXPECT_THAT(level().things, IsEmpty());
}

TEST_F(Editing, APastedPairGetsASignalOfItsOwn) {
  put("Plate", {2, 10});
  put("Door", {4, 10});
  click("Select");
  drag({1, 7}, {5, 10});
  tap(SDL_SCANCODE_C, KMOD_LCTRL);
  click({12, 9});
  tap(SDL_SCANCODE_V, KMOD_LCTRL);
  EXPECT_EQ(level().things.at(2).at, (Tile{12, 10}));
  EXPECT_NE(thing<Plate>(2).signal.name, thing<Plate>(0).signal.name);
  EXPECT_EQ(thing<Door>(3).when.at(0).signal.name, thing<Plate>(2).signal.name);
}

TEST_F(Editing, StopsOfAPathAreAddedMovedAndRemoved) {
  put("Mover", {3, 5});
  click("Path");
  click({14, 2});
  drag({14, 2}, {15, 3});
  EXPECT_THAT(thing<Mover>(0).path, ElementsAre(Tile{7, 5}, Tile{15, 3}));
  click({7, 5}, SDL_BUTTON_RIGHT);
  EXPECT_THAT(thing<Mover>(0).path, ElementsAre(Tile{15, 3}));
}

TEST_F(Editing, AFieldRefusesWhatWillNotDoAndKeepsAsking) {
  put("Spring", {3, 10});
  click("height");
  enter("tall");
  EXPECT_EQ(screen(), "prompt");
  enter("7");
  EXPECT_EQ(screen(), "editor");
  EXPECT_EQ(thing<Spring>(0).height, Tiles{7});
}

TEST_F(Editing, ThreeHintsAndTheNextAreInReachWithoutScrolling) {
  for (const std::string number : {"1", "2", "3", "4"}) {
    click("Hint " + number);
    enter(number);
  }
  EXPECT_THAT(level().hints, ElementsAre("1", "2", "3", "4"));
}

TEST_F(Editing, TypingInAPromptWorksNoShortcut) {
  click("Name");
  tap({SDL_SCANCODE_3, SDL_SCANCODE_SPACE, SDL_SCANCODE_BACKSPACE});
  enter("Дверь {jump} %s");
  EXPECT_EQ(level().name, "Дверь {jump} %s");
  EXPECT_EQ(editor().bench().tool(), Tool::select);
}

TEST_F(Editing, TheRoomGrowsByItsHandleAndWillNotCutOffTheCore) {
  put("Crate", {3, 10});
  const Vec2 handle = editor().camera().toScreen(Vec2{0, 6}) - Vec2{11, 0};
  dragPixels(handle, handle - Vec2{2 * editor().camera().tileSize, 0});
  EXPECT_EQ(row(10), "#.......P.............C..#");
  EXPECT_EQ(level().things[0].at, (Tile{5, 10}));
  tap(SDL_SCANCODE_ESCAPE);
  click("Width");
  enter("10");
  EXPECT_EQ(screen(), "prompt");
  EXPECT_EQ(level().map.width(), 26);
}

TEST_F(Editing, ClicksLandOnTheirTileAfterZoomAndPan) {
  const Camera before = editor().camera();
  sendMouseMove(pixelOf({12, 6}));
  sendWheel(1);
  frame();
  dragPixels(pixelOf({12, 6}), pixelOf({9, 5}), SDL_BUTTON_MIDDLE);
  EXPECT_GT(editor().camera().tileSize, before.tileSize);
  put("Ladder", {13, 6});
  EXPECT_EQ(row(6), "#............H.........#");
  click("Fit");
  EXPECT_EQ(editor().camera(), before);
}

TEST_F(Editing, AnotherLevelIsShownWhole) {
  const Camera whole = editor().camera();
  click("Zoom in");
  ASSERT_NE(editor().camera(), whole);
  tap(SDL_SCANCODE_N, KMOD_LCTRL);
  frame();
  EXPECT_EQ(editor().camera(), whole);
}

TEST_F(Editing, LosingFocusDropsADrag) {
  click("Wall");
  sendMouseButton(pixelOf({3, 3}), true);
  frame();
  sendFocusLost();
  frame();
  sendMouseMove(pixelOf({8, 3}));
  frame();
  EXPECT_FALSE(unsaved());
}

TEST_F(Editing, TheKeyboardAloneDrawsPlacesAndSetsAField) {
  tap({SDL_SCANCODE_2, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT});
  sendKey({SDL_SCANCODE_SPACE});
  frame();
  tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT});
  sendKey({SDL_SCANCODE_SPACE, false});
  frame();
  EXPECT_EQ(row(10), "#.###.P.............C..#");

  tap(SDL_SCANCODE_TAB, KMOD_LSHIFT);
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
       SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  tap(SDL_SCANCODE_RIGHT, KMOD_LSHIFT);
  EXPECT_EQ(level().things.at(0).at, (Tile{3, 9}));
  tap({SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN});
  enter("gate");
  EXPECT_EQ(thing<Plate>(0).signal.name, "gate");
}

TEST_F(Editing, APadAlonePaintsNamesSavesAndPlays) {
  VirtualPad pad;
  edit();
  tap(pad, {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_A,
            SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A});
  EXPECT_EQ(row(10), "#....#P.............C..#");

  tap(pad, {SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_A});
  ASSERT_EQ(screen(), "prompt");
  tap(pad,
      {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X,
       SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START});
  EXPECT_THAT(read("player/levels/qw.json"), HasSubstr("#....#P"));

  tap(pad, {SDL_CONTROLLER_BUTTON_START});
  EXPECT_EQ(screen(), "play");
  tap(pad, {SDL_CONTROLLER_BUTTON_START});
  EXPECT_EQ(screen(), "editor");
}

}  // namespace
}  // namespace yesterself
