#include "game/world_map.hpp"

#include <gmock/gmock.h>

#include <string>

#include "game/medals.hpp"
#include "game/standing.hpp"

namespace yesterself {
namespace {

class Campaign : public ::testing::Test {
 protected:
  Campaign() {
    for (const std::string world : {"a", "b", "own"}) {
      MapPack& pack = worldMap.emplace_back(
          MapPack{.kind = world == "own" ? PackKind::own : PackKind::campaign});
      for (int level = 0; level < 8; ++level) {
        pack.levels.push_back(
            {.key = {.text = world + std::to_string(level)}, .level = {Blueprint{}}});
      }
    }
  }

  void win(std::size_t pack, std::initializer_list<int> levels) {
    for (const int level : levels) {
      progress.lastPlayed = worldMap[pack].levels[level].key.text;
      progress.levels[progress.lastPlayed].best = Score{1, 1_seconds};
    }
  }

  /// An `o` for each open level.
  std::string open(std::size_t pack) const {
    std::string marks;
    for (std::size_t level = 0; level < 8; ++level) {
      marks += isOpen(worldMap, {pack, level}, progress) ? 'o' : '-';
    }
    return marks;
  }

  WorldMap worldMap;
  Progress progress;
};

TEST_F(Campaign, ThreeLevelsAreOpenAtOnceAndAllOfThePlayersOwn) {
  EXPECT_EQ(open(0), "ooo-----");
  EXPECT_EQ(open(1), "--------");
  EXPECT_EQ(open(2), "oooooooo");
  win(0, {2});
  EXPECT_EQ(open(0), "oooo----");
}

TEST_F(Campaign, TwoHardLevelsBlockNothing) {
  win(0, {2, 3, 4, 5});
  EXPECT_EQ(winsToOpen(worldMap, 1, progress), 1);
  win(0, {6});
  EXPECT_EQ(open(0), "oooooooo");
  EXPECT_EQ(open(1), "ooo-----");
}

TEST_F(Campaign, TheNextLevelIsAheadIfAnyIsAndElseOneLeftBehind) {
  win(0, {0, 2, 3, 4, 5, 6, 7});
  EXPECT_EQ(currentLevel(worldMap, progress), (MapPlace{1, 0}));
  win(1, {0, 1, 2, 3, 4, 5, 6, 7});
  EXPECT_EQ(currentLevel(worldMap, progress), (MapPlace{0, 1}));
  win(0, {1});
  EXPECT_EQ(nextLevel(worldMap, {0, 1}, progress), std::nullopt);
}

TEST_F(Campaign, ALevelThatHasGoneLeavesThePlayerAtTheStart) {
  progress.lastPlayed = "renamed";
  EXPECT_EQ(currentLevel(worldMap, progress), MapPlace{});
}

TEST(Medals, ABetterScoreNeverLosesOne) {
  const Goals goals = goalsFor(3, 16_seconds);
  const auto count = [&](Score score) {
    return std::ranges::count_if(kMedals, [&](Medal medal) { return earns(score, goals, medal); });
  };
  EXPECT_EQ(count({4, 1_seconds}), 1);
  EXPECT_EQ(count({3, 20_seconds + 1_ticks}), 2);
  EXPECT_EQ(count({3, 20_seconds}), 3);
  EXPECT_EQ(count({2, 90_seconds}), 3);
}

TEST(Medals, OnlyThoseWithAGoalAreOffered) {
  EXPECT_FALSE(offers(goalsFor(2, std::nullopt), Medal::swift));
  EXPECT_FALSE(earns({1, 1_ticks}, goalsFor(std::nullopt, 5_seconds), Medal::par));
}

}  // namespace
}  // namespace yesterself
