#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "desktop.hpp"
#include "files/disk/disk.hpp"
#include "files/saves/progress.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

/// The program, installed somewhere else with the tiny campaign, and started through a link.
class MovedInstall : public ::testing::Test {
 protected:
  MovedInstall() {
    namespace fs = std::filesystem;
    fs::create_directories(prefix / "bin");
    fs::copy(desktop.program, prefix / "bin");
    writeTinyCampaign(data / "levels");
    fs::copy(fs::path(YESTERSELF_DATA_DIR) / "assets", data / "assets",
             fs::copy_options::recursive);
    fs::copy(fs::path(YESTERSELF_DATA_DIR) / "font.ttf", data);
    fs::create_symlink(prefix / "bin" / "yesterself", desktop.home() / "link");
    desktop.program = desktop.home() / "link";
  }

  void press(const std::string& key, const std::string& titleAfter) {
    desktop.tap(key);
    desktop.awaitTitle(titleAfter);
  }

  bool firstLevelWon() const {
    return loadProgress(desktop.playerFolder()).value->levels["1-dawn/1"].best.has_value();
  }

  /// On a busy machine both keys may fall in one tick, which only costs a loop.
  void winFirstLevel(const std::string& jump) {
    ASSERT_TRUE(eventually([&] {
      desktop.xdotool({"key", "--delay", "400", jump, "Return"});
      return firstLevelWon();
    }));
  }

  Desktop desktop;
  std::filesystem::path prefix = desktop.home() / "jeux vidéo";
  std::filesystem::path data = prefix / "share" / "yesterself";
};

TEST_F(MovedInstall, GoesFromTheTitleToAWinAndFindsItAtTheNextLaunch) {
  desktop.launch();
  press("Return", "Story");
  press("Return", "dawn 1");
  winFirstLevel("space");
  desktop.requestClose();
  const Finished first = desktop.finish();
  EXPECT_EQ(first.status, 0) << first.output;

  desktop.launch();
  press("Return", "World map");
  press("Return", "dawn 2");
}

TEST_F(MovedInstall, OnAzertyKeysGoByTheirPlace) {
  ASSERT_EQ(desktop.runTool({"setxkbmap", "fr"}).status, 0);
  desktop.launch();
  press("Return", "Story");
  press("Return", "dawn 1");
  // 52 is the X code of the key that is Z on a US keyboard, and W on this one.
  winFirstLevel("52");
  desktop.requestClose();
  desktop.finish();
}

TEST_F(MovedInstall, LosingFocusPauses) {
  desktop.launch();
  press("Return", "Story");
  press("Return", "dawn 1");
  desktop.keyDown("Right");
  desktop.setFocus(false);
  desktop.awaitTitle("Paused");
}

TEST_F(MovedInstall, SaysSoIfItsDataIsMissing) {
  std::filesystem::remove_all(data);
  const Finished game = desktop.run({});
  EXPECT_EQ(game.status, 2);
  EXPECT_THAT(game.output, HasSubstr("jeux vidéo"));
}

TEST(SmallDisplay, TheWindowFitsOnIt) {
  Desktop desktop({800, 600});
  desktop.launch({"play", pathText(desktop.write("a.json", hopLevelText("Small")))});
  EXPECT_THAT(
      desktop.runTool({"xdotool", "search", "--name", "Yesterself$", "getwindowgeometry"}).output,
      HasSubstr("800x600"));
}

class NoDisplay : public ::testing::Test {
 protected:
  NoDisplay() {
    desktop.environment["DISPLAY"] = desktop.environment["SDL_VIDEODRIVER"] = std::nullopt;
    writeTinyCampaign(desktop.home());
  }

  Desktop desktop;
};

TEST_F(NoDisplay, TheGameSaysSo) {
  const Finished game = desktop.run({});
  EXPECT_EQ(game.status, 2);
  EXPECT_THAT(game.output, HasSubstr("no display"));
}

TEST_F(NoDisplay, ABrokenFileIsStillNamedWithItsPlace) {
  desktop.write("broken.json", "{\n  \"map\": [,]\n}");
  for (const std::string command : {"play", "edit", "watch"}) {
    const Finished game = desktop.run({command, "broken.json"});
    EXPECT_EQ(game.status, 2) << command;
    EXPECT_THAT(game.output, HasSubstr("broken.json:2:")) << command;
  }
}

TEST_F(NoDisplay, ShotDrawsALevelOrAMomentOfAReplay) {
  const auto shot = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--out", "кадр.png", "--size", "480x270"});
    const Finished game = desktop.run(words);
    EXPECT_EQ(game.status, 0) << game.output;
    return readFile(desktop.home() / "кадр.png").value.value_or("");
  };
  const std::string level = shot({"shot", "1-dawn/1.json"});
  EXPECT_THAT(level, ::testing::StartsWith("\x89PNG"));
  EXPECT_TRUE(level == shot({"shot", "1-dawn/1.json"}));
  EXPECT_TRUE(shot({"shot", "1-dawn/1.solution.json", "--tick", "8"}) !=
              shot({"shot", "1-dawn/1.solution.json", "--tick", "60"}));
  EXPECT_FALSE(std::filesystem::exists(desktop.playerFolder()));
}

TEST_F(NoDisplay, AShotThatCannotBeWrittenWholeFailsAndLeavesTheOldPicture) {
  ASSERT_FALSE(writeFile(desktop.home() / "a.png", "old"));
  const Finished shot = desktop.runTool(
      {"sh", "-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" shot 1-dawn/1.json --out a.png)",
       pathText(desktop.program)});
  EXPECT_EQ(shot.status, 2) << shot.output;
  EXPECT_EQ(readFile(desktop.home() / "a.png").value, "old");
}

TEST_F(NoDisplay, AReportSentToStandardOutputFollowsTheLog) {
  const Finished test = desktop.run({"test", "1-dawn/1.solution.json", "--junit", "/dev/stdout"});
  EXPECT_THAT(test.output, ::testing::ContainsRegex("ok .*<testsuite"));
}

TEST_F(NoDisplay, CheckPassesOverAStrayFileUnlessItIsNamedAlone) {
  ASSERT_FALSE(writeFile(desktop.home() / "1-dawn/package.json", R"({"version": "1.0.0"})"));
  const Finished check = desktop.run({"check", "1-dawn"});
  EXPECT_EQ(check.status, 0);
  EXPECT_THAT(check.output, ::testing::HasSubstr("passed over"));
  EXPECT_EQ(desktop.run({"check", "1-dawn/package.json"}).status, 2);
}

TEST_F(NoDisplay, ShotRefusesALoopThatIsNotThereAndAPlaceThatCannotBeWritten) {
  EXPECT_EQ(desktop.run({"shot", "1-dawn/1.solution.json", "--loop", "2", "--out", "a.png"}).status,
            2);
  EXPECT_EQ(desktop.run({"shot", "1-dawn/1.json", "--out", "1-dawn/1.json/a.png"}).status, 2);
}

}  // namespace
}  // namespace yesterself
