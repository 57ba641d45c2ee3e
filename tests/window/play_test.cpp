#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "desktop.hpp"
#include "files/disk/disk.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

/// Every run in it ends at a wall, and every wait is on the game's own clock, so a slow machine
/// plays it just as well. A jump from the pod reaches the upper floor, which is in the pod too.
std::string twoFloorsFile(const std::string& name, char farEnd, const std::string& things) {
  return R"({"name": ")" + name + R"(", "map": [
    "##########",
    "#....#...#",
    "#........#",
    "#.......C#",
    "#=########",
    "#P......)" +
         farEnd + R"(#",
    "##########"], "things": [)" +
         things + "]}";
}

const std::string kPlateAndDoor = R"({"type": "plate", "at": [8, 5], "signal": "a"},
                                     {"type": "door", "at": [5, 2], "when": "a"})";

class PlayingInAWindow : public ::testing::Test {
 protected:
  void start(char farEnd, const std::string& things) {
    desktop.launch(
        {"play", pathText(desktop.write("a.json", twoFloorsFile("Two", farEnd, things)))});
    desktop.awaitTitle("Loop 1 · 0 s · Waiting");
  }

  int secondsShown() const {
    const std::string title = desktop.title();
    return std::stoi(title.substr(title.rfind(' ', title.find(" s · ") - 1)));
  }

  void awaitSecond(int second) const {
    ASSERT_TRUE(eventually([&] { return secondsShown() >= second; }));
  }

  /// For longer than it takes to cross the level.
  void holdKey(const std::string& key, int seconds = 3) const {
    desktop.keyDown(key);
    awaitSecond(secondsShown() + seconds);
    desktop.keyUp(key);
  }

  void press(const std::string& key, const std::string& titleAfter) {
    desktop.tap(key);
    desktop.awaitTitle(titleAfter);
  }

  void fetchTheCore() {
    holdKey("Right");
    holdKey("Left");
    press("Return", "Won");
  }

  /// What `replay --json` says of the replay that the win saved.
  Finished replayOfTheWin() {
    const std::filesystem::path folder = desktop.playerFolder() / "replays";
    std::vector<std::filesystem::path> saved;
    EXPECT_TRUE(eventually([&] {
      saved = listFolder(folder).value.value_or(std::vector<std::filesystem::path>{});
      std::erase_if(saved, [](const auto& file) { return file.extension() != ".json"; });
      return !saved.empty();
    }));
    replay = saved.at(0);
    return desktop.run({"replay", pathText(replay), "--json"});
  }

  Desktop desktop;
  std::filesystem::path replay;
};

TEST_F(PlayingInAWindow, WinsInTwoLoopsAndTheSavedReplayWinsHeadlessWithTheSameHash) {
  start('.', kPlateAndDoor);
  holdKey("Right");
  holdKey("f", 60);
  press("Return", "Loop 2 · 0 s · Waiting");
  holdKey("space", 2);
  fetchTheCore();

  const Finished headless = replayOfTheWin();
  ASSERT_EQ(headless.status, 0) << headless.output;
  EXPECT_THAT(headless.output, HasSubstr(R"("loop": 2)"));
  const std::string label = R"("hash": ")";
  const std::string hash = headless.output.substr(headless.output.find(label) + label.size(), 16);
  EXPECT_THAT(*readFile(replay).value, HasSubstr(hash));
}

TEST_F(PlayingInAWindow, DiesRewindsAndWins) {
  start('^', "");
  desktop.keyDown("Right");
  desktop.awaitTitle("Broken");
  desktop.keyUp("Right");
  desktop.keyDown("q");
  desktop.awaitTitle("0 s · Waiting");
  desktop.keyUp("q");
  holdKey("Left");
  holdKey("space", 2);
  fetchTheCore();
  EXPECT_EQ(replayOfTheWin().status, 0);
}

TEST_F(PlayingInAWindow, HoldsADoorTooBrieflyStretchesTheWaitAndWinsWithoutReplaying) {
  start('.', kPlateAndDoor);
  holdKey("Right");
  awaitSecond(secondsShown() + 2);
  const int released = secondsShown();
  holdKey("Left");
  press("Return", "Loop 2 · 0 s · Waiting");
  holdKey("space", 2);
  holdKey("f", released + 5);
  holdKey("Right", 2);
  const int atTheDoor = secondsShown();

  press("Tab", "Timeline");
  EXPECT_LE(secondsShown(), released + 2);
  // The first press is enough for a person. The rest allow for a busy machine.
  desktop.xdotool({"key", "--repeat", "40", "--delay", "60", "m"});
  press("Tab", "Waiting");
  EXPECT_GE(secondsShown(), atTheDoor - 2);
  fetchTheCore();
  EXPECT_THAT(replayOfTheWin().output, HasSubstr(R"("loop": 2)"));
}

TEST_F(PlayingInAWindow, ALevelSavedByRenamingIsReloadedAndItsTapesRunAgain) {
  start('.', "");
  holdKey("Right");
  std::filesystem::rename(desktop.write("a.new", twoFloorsFile("Spiked", '^', "")),
                          desktop.home() / "a.json");
  desktop.awaitTitle("Spiked");
  desktop.keyDown("f");
  desktop.awaitTitle("Broken");
}

TEST_F(PlayingInAWindow, ABrokenSaveIsShownAndTheLastGoodLevelPlaysOn) {
  start('.', "");
  desktop.write("a.json", R"({"map": [,]})");
  desktop.awaitTitle("The level's file has errors");
  holdKey("Right", 1);
  EXPECT_THAT(desktop.title(), HasSubstr("Two"));
  desktop.write("a.json", twoFloorsFile("Mended", '.', ""));
  desktop.awaitTitle("Mended");
  EXPECT_THAT(desktop.title(), ::testing::Not(HasSubstr("errors")));
}

}  // namespace
}  // namespace yesterself
