#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "files/disk/disk.hpp"
#include "files/disk/zip.hpp"
#include "game/launch.hpp"
#include "game/standing.hpp"
#include "game/world_map.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class SharedPacks : public ::testing::Test, public Rig {
 protected:
  using Path = std::filesystem::path;

  Path zipOf(const std::string& name, const std::string& description) {
    const Path zip = scratch() / name;
    EXPECT_FALSE(
        writeFile(zip, zipBytes({{"a.json", hopLevelText("Hop")}, {"pack.json", description}})));
    return zip;
  }
  void dropAndWait(const Path& path) {
    drop(path);
    wait(0.5F);
  }
  WorldMap installed() const { return loadInstalledPacks(playerFolder() / "packs"); }
  bool isWon(const MapPack& pack) { return winsIn(pack, context().saves.progress()) == 1; }
};

TEST_F(SharedPacks, ADroppedZipIsInstalledAndAnUpdateKeepsItsScores) {
  launch();
  const Path first = zipOf("trials.zip", R"({"id": "ann/trials", "version": "1.0"})");
  dropAndWait(first);
  std::filesystem::remove(first);
  EXPECT_EQ(screen(), "map");
  tap({SDL_SCANCODE_RETURN});
  wait(0.2F);
  winLevel();

  launch();
  dropAndWait(zipOf("new.zip", R"({"id": " Ann/Trials", "name": "Trials", "version": 1.1})"));
  EXPECT_THAT(toasts(), HasSubstr("Trials went from version 1.0 to 1.1"));
  ASSERT_EQ(installed().size(), 1);
  EXPECT_TRUE(isWon(installed().front()));

  dropAndWait(zipOf("other.zip", R"({"id": "bo/trials", "name": "Z"})"));
  ASSERT_EQ(installed().size(), 2);
  EXPECT_FALSE(isWon(installed().back()));
}

TEST_F(SharedPacks, AFolderKeepsItsScoresWhenItGainsAnIdAndIsZipped) {
  const Path folder = scratch() / "trials";
  writeTestFile(folder / "a.json", hopLevelText("Hop"));
  launch();
  dropAndWait(folder);
  winLevel();
  writeTestFile(folder / "pack.json", R"({"id": "mine"})");
  launch();
  dropAndWait(folder);
  EXPECT_TRUE(isWon(loadOutsidePack(zipOf("elsewhere.zip", R"({"id": "mine"})"))));
}

TEST_F(SharedPacks, ABrokenZipInstallsNothing) {
  launch();
  dropAndWait(zipOf("trials.zip", R"({"theme": "nowhere"})"));
  EXPECT_NE(screen(), "map");
  EXPECT_TRUE(installed().empty());
}

TEST_F(SharedPacks, AnInstalledPackJoinsTheOpenMapAndCanBeRemovedFromIt) {
  launch();
  startPlaying();
  context().screens.pop();
  dropAndWait(zipOf("trials.zip", "{}"));
  tap({SDL_SCANCODE_ESCAPE});
  wait(0.5F);
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DELETE});
  EXPECT_EQ(installed().size(), 1);
  tap({SDL_SCANCODE_RETURN});
  wait(0.5F);
  EXPECT_TRUE(installed().empty());
  EXPECT_EQ(screen(), "map");
}

TEST_F(SharedPacks, PlayBeginsWithTheStoryAndInstallsNothing) {
  launch();
  EXPECT_FALSE(hasErrors(openToPlay(context(), zipOf("a.zip", R"({"story": {"a": "Once."}})"))));
  wait(0.2F);
  EXPECT_EQ(screen(), "story");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "play");
  EXPECT_TRUE(installed().empty());
}

}  // namespace
}  // namespace yesterself
