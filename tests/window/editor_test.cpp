#include "editor/editor.hpp"

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <string_view>

#include "desktop.hpp"
#include "files/disk/disk.hpp"
#include "platform/canvas.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

/// An editor that nobody sees, on the same empty room, which knows where to click in the real one.
class EditorTwin {
 public:
  Vec2 placeOf(std::string_view name) { return editor_.placeOf(name).value().centre(); }
  Vec2 placeOf(Tile tile) const {
    const Rect area = EditorLayout(context_.ui).map;
    return editorView(context_.ui, editor_.bench().level().map, area).toScreen(centreOf(tile));
  }

 private:
  Canvas canvas_{PixelSize{1280, 720}};
  Controls controls_;
  Context context_{canvas_, controls_, std::nullopt};
  Editor editor_{context_, {}};
};

/// Each step waits for the window's title, so that a slow machine never gets two in one frame.
class EditingInAWindow : public ::testing::Test {
 protected:
  EditingInAWindow() {
    desktop.launch({"edit", "first.json"});
    desktop.awaitTitle("Editor · first.json · Select");
  }

  void press(const std::string& key, const std::string& titleAfter) {
    desktop.tap(key);
    desktop.awaitTitle(titleAfter);
  }

  void choose(const std::string& name) {
    desktop.click(twin.placeOf(name));
    desktop.awaitTitle(name);
  }

  void save() {
    desktop.awaitTitle("(unsaved)");
    press("ctrl+s", "first.json · ");
  }

  void dragAndSave(Tile from, Tile to) {
    desktop.drag(twin.placeOf(from), twin.placeOf(to));
    save();
  }

  void put(const std::string& brush, Tile tile) {
    choose(brush);
    dragAndSave(tile, tile);
  }

  /// Until the game's clock has gone on by that much.
  void hold(const std::string& key, int seconds) const {
    const auto clock = [&] {
      const std::string title = desktop.title();
      return std::stoi(title.substr(title.rfind(' ', title.find(" s · ") - 1)));
    };
    const int until = clock() + seconds;
    desktop.keyDown(key);
    ASSERT_TRUE(eventually([&] { return clock() >= until; }));
    desktop.keyUp(key);
  }

  std::string savedLevel() const { return readFile(desktop.home() / "first.json").value.value(); }

  Desktop desktop;
  EditorTwin twin;
};

TEST_F(EditingInAWindow, BuildsATwoLoopLevelWinsItAndSavesItAndCheckPasses) {
  choose("Name");
  desktop.type("Two Floors");
  desktop.tap("Return");
  save();
  dragAndSave({6, 10}, {1, 10});
  dragAndSave({20, 10}, {8, 8});
  press("3", "Box: Wall");
  dragAndSave({9, 1}, {22, 10});
  dragAndSave({5, 1}, {5, 6});
  press("2", "Paint: Wall");
  dragAndSave({2, 9}, {8, 9});
  put("Ledge", {1, 9});
  put("Door", {5, 8});
  put("Plate", {8, 10});
  choose("Wire");
  // The plate took up the door that was waiting, so that wire is cut and then drawn by hand.
  desktop.moveMouse(twin.placeOf(Tile{5, 8}));
  desktop.xdotool({"click", "3"});
  save();
  desktop.drag(twin.placeOf(Tile{8, 10}), twin.placeOf(Tile{5, 8}));
  desktop.awaitTitle("(unsaved)");

  // Every run ends at a wall, and a jump from the pod reaches the upper floor.
  press("F5", "Loop 1 · 0 s · Waiting");
  hold("Right", 3);
  hold("f", 60);
  press("Return", "Loop 2 · 0 s · Waiting");
  hold("space", 2);
  hold("Right", 3);
  hold("Left", 3);
  press("Return", "Won");
  press("F5", "You won in");
  press("Return", "(unsaved)");

  desktop.requestClose();
  desktop.awaitTitle("Save your changes?");
  desktop.tap("Return");
  ASSERT_EQ(desktop.finish().status, 0);

  EXPECT_THAT(savedLevel(), HasSubstr(R"("name": "Two Floors")"));
  EXPECT_THAT(savedLevel(), HasSubstr(R"("par": 2)"));
  const Finished check = desktop.run({"check", "first.json", "first.solution.json"});
  EXPECT_EQ(check.status, 0);
  EXPECT_EQ(check.output, "ok   first.json: the solution wins\n");
}

TEST_F(EditingInAWindow, WorkComesBackAfterTheProgramIsKilled) {
  choose("Crate");
  desktop.click(twin.placeOf(Tile{3, 10}));
  desktop.awaitTitle("(unsaved)");
  press("F5", "Loop 1");
  desktop.crash();

  desktop.launch({"edit", "first.json"});
  desktop.awaitTitle("Recover unsaved work?");
  desktop.tap("Return");
  save();
  EXPECT_THAT(savedLevel(), HasSubstr("crate"));
}

}  // namespace
}  // namespace yesterself
