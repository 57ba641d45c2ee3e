#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "files/disk/disk.hpp"
#include "files/level/level_file.hpp"
#include "game/standing.hpp"
#include "game/world_map.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

/// Each width is another puzzle, and the same keys win them all unless the core is out of reach.
std::string puzzleText(std::size_t width, bool coreInReach = true) {
  const std::string wall(width + 3, '#');
  const std::string air(width, '.');
  const std::string coreRow = coreInReach ? "#C" + air + "#" : "#" + air + "C#";
  return R"({"map": [")" + wall + R"(", "#.)" + air + R"(#", ")" + coreRow + R"(", "#P)" + air +
         R"(#", ")" + wall + R"("]})";
}

class Identity : public ::testing::Test, public Rig {
 protected:
  using Path = std::filesystem::path;

  void playPack(const Path& folder) {
    launch();
    drop(folder);
    wait(0.2F);
  }
  void winIn(const Path& folder) {
    playPack(folder);
    winLevel();
  }
  void leaveALoopIn(const Path& folder) {
    playPack(folder);
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
    wait(1.5F);
    ASSERT_THAT(windowTitle(), HasSubstr("Loop 2"));
  }
  /// At the next launch.
  std::optional<Score> scoreIn(const Path& folder, std::size_t level = 0) {
    playPack(folder);
    const MapPack loaded =
        loadMapPack(folder, PackKind::outside, "packs/" + pathText(folder.filename()));
    return bestOf(loaded.levels.at(level), context().saves.progress());
  }

  void takeFirstReleaseFolder() {
    const Path frozen = Path(YESTERSELF_SOURCE_DIR) / "tests/formats/1-player";
    std::filesystem::create_directories(pack);
    std::filesystem::copy(frozen / "folder", playerFolder(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy(frozen / "trials", pack);
  }

  Path pack = scratch() / "here" / "trials";
  Path namesake = scratch() / "there" / "trials";
};

TEST_F(Identity, PacksWithOneNameShareNeitherScoresNorLoops) {
  writeTestFile(pack / "a.json", puzzleText(6));
  writeTestFile(namesake / "a.json", puzzleText(6));
  winIn(pack);
  leaveALoopIn(pack);
  EXPECT_FALSE(scoreIn(namesake));
  EXPECT_THAT(windowTitle(), HasSubstr("Loop 1"));
  EXPECT_TRUE(scoreIn(pack));
  EXPECT_THAT(windowTitle(), HasSubstr("Loop 2"));
}

TEST_F(Identity, ARenamedLevelAndAMovedPackKeepTheirScoreAndLoops) {
  writeTestFile(pack / "a.json", puzzleText(6));
  winIn(pack);
  leaveALoopIn(pack);
  const std::optional<Score> score = scoreIn(pack);
  ASSERT_TRUE(score);
  std::filesystem::rename(pack / "a.json", pack / "b.json");
  EXPECT_EQ(scoreIn(pack), score);
  std::filesystem::rename(pack, scratch() / "moved");
  EXPECT_EQ(scoreIn(scratch() / "moved"), score);
  EXPECT_THAT(windowTitle(), HasSubstr("Loop 2"));
}

TEST_F(Identity, AWinAndLoopsFollowTheirLevelWhenAPackIsNumberedAnew) {
  writeTestFile(pack / "1.json", puzzleText(6));
  winIn(pack);
  leaveALoopIn(pack);
  std::filesystem::rename(pack / "1.json", pack / "2.json");
  writeTestFile(pack / "1.json", puzzleText(7, false));
  EXPECT_FALSE(scoreIn(pack, 0));
  EXPECT_THAT(windowTitle(), HasSubstr("1 · Loop 1"));
  EXPECT_TRUE(scoreIn(pack, 1));
}

TEST_F(Identity, AScoreOutlivesAChangeOnlyIfItsReplayStillWins) {
  writeTestFile(pack / "a.json", puzzleText(6));
  winIn(pack);
  const std::optional<Score> score = scoreIn(pack);
  ASSERT_TRUE(score);
  writeTestFile(pack / "a.json", puzzleText(8));
  EXPECT_EQ(scoreIn(pack), score);
  writeTestFile(pack / "a.json", puzzleText(8, false));
  EXPECT_FALSE(scoreIn(pack));
  writeTestFile(pack / "a.json", puzzleText(6));
  EXPECT_EQ(scoreIn(pack), score);
}

TEST_F(Identity, ACampaignWinOutlivesAnyChange) {
  startPlaying();
  winLevel();
  writeTestFile(campaign() / "1-dawn/1.json", puzzleText(8, false));
  startPlaying();
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

#ifdef __linux__
TEST_F(Identity, ANameThatIsNotUtf8KeepsItsWin) {
  writeTestFile(pack / "caf\xE8.json", puzzleText(6));
  writeTestFile(pack / "caf\xE9.json", puzzleText(7));
  winIn(pack);
  EXPECT_TRUE(scoreIn(pack, 0));
  EXPECT_FALSE(scoreIn(pack, 1));
  EXPECT_EQ(describe(context().saveProblems), "");
}
#endif

TEST_F(Identity, TheFirstReleasesCampaignSavesAreWhole) {
  takeFirstReleaseFolder();
  startPlaying();
  wait(0.2F);
  EXPECT_EQ(describe(context().saveProblems), "");
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2 · Loop 2"));
  const Progress& progress = context().saves.progress();
  EXPECT_EQ(recordOf(progress, "1-dawn/1").best, (Score{1, 57_ticks}));
  EXPECT_EQ(recordOf(progress, "1-dawn/2").hintsSeen, 1);
  const MapLevel own = loadOwnLevels(playerFolder() / "levels", "").at(0).levels.at(0);
  EXPECT_EQ(bestOf(own, progress), (Score{1, 82_ticks}));
  EXPECT_TRUE(context().saves.keptBest(own.key.text).value);
}

TEST_F(Identity, LoopsLeftUnderTheFirstRulesGoOnUnderThem) {
  takeFirstReleaseFolder();
  startPlaying();
  wait(0.2F);
  winLevel();
  EXPECT_EQ(context().saves.keptBest("1-dawn/2").value.value().level.rules, Rules::first);
  tap({SDL_SCANCODE_RETURN});
  winLevel();
  EXPECT_EQ(context().saves.keptBest("1-dawn/3").value.value().level.rules, kNewestRules);
}

TEST_F(Identity, TheFirstReleasesPackSavesGoToThePackThatEarnedThem) {
  takeFirstReleaseFolder();
  writeTestFile(namesake / "a.json", puzzleText(4, false));
  writeTestFile(namesake / "b.json", puzzleText(5, false));
  EXPECT_FALSE(scoreIn(namesake));
  EXPECT_THAT(windowTitle(), HasSubstr("b · Loop 1"));
  EXPECT_EQ(scoreIn(pack), (Score{1, 61_ticks}));
  EXPECT_THAT(windowTitle(), HasSubstr("trial b · Loop 2"));
}

TEST_F(Identity, PropsAreNoPartOfAPuzzle) {
  const LevelKey place = keyInPack("walks", "a", "a");
  const Blueprint bare = starterLevel("A");
  Blueprint dressed = bare;
  dressed.props = {{"baker", Tile{3, 3}}};

  EXPECT_EQ(keyWith(place, dressed).text, keyWith(place, bare).text);
}

TEST_F(Identity, APuzzlesHashNeverChanges) {
  takeFirstReleaseFolder();
  EXPECT_EQ(loadOwnLevels(playerFolder() / "levels", "").at(0).levels.at(0).key.text,
            "own/mine@4f116864e5f81b07");
}

}  // namespace
}  // namespace yesterself
