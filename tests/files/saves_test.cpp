#include <gmock/gmock.h>

#include "files/disk/disk.hpp"
#include "files/saves/progress.hpp"
#include "files/saves/settings.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

Progress someProgress() {
  return {{{"мир/01 \"a\"", {Score{2, 600_ticks}, 1, true}}, {"b", {.hintsSeen = 2}}}, "b"};
}

TEST(Saves, WithNoneTheGameStartsAfresh) {
  const ScratchFolder folder;
  EXPECT_EQ(loadProgress(folder / "new").value, Progress{});
  EXPECT_EQ(loadSettings(folder / "new").value, Settings{});
  EXPECT_EQ(describe(loadProgress(folder / "new").problems), "");
}

TEST(Saves, ProgressAndSettingsComeBack) {
  const ScratchFolder folder;
  const Settings settings{.keys = {{"jump", {"\\", "\""}}, {"use", {}}},
                          .buttons = {{"warp", {"y"}}},
                          .masterVolume = 0,
                          .gameSpeed = 200,
                          .reducedMotion = true};
  EXPECT_EQ(saveProgress(folder / "new", someProgress()), std::nullopt);
  EXPECT_EQ(saveSettings(folder / "new", settings), std::nullopt);
  EXPECT_EQ(loadProgress(folder / "new").value, someProgress());
  EXPECT_EQ(loadSettings(folder / "new").value, settings);
}

TEST(Saves, FewerLoopsBeatLessTime) {
  LevelProgress level;
  EXPECT_TRUE(recordWin(level, {3, 100_ticks}));
  EXPECT_TRUE(recordWin(level, {2, 900_ticks}));
  EXPECT_FALSE(recordWin(level, {3, 50_ticks}));
  EXPECT_FALSE(recordWin(level, {2, 900_ticks}));
  EXPECT_TRUE(recordWin(level, {2, 899_ticks}));
}

TEST(Saves, ADamagedOrNewerFileIsKeptAndPlayGoesOnBesideIt) {
  for (const char* bytes : {"", R"({"levels": {"a": {"lo)", R"({"format": 2, "levels": {}})",
                            R"({"levels": {"a": {"loops": 0}}})", "{}"}) {
    const ScratchFolder folder;
    folder.write("progress.json", bytes);
    const Loaded<Progress> loaded = loadProgress(folder.path());
    EXPECT_EQ(loaded.value, Progress{});
    EXPECT_THAT(describe(loaded.problems), HasSubstr("progress-2.json is used instead"));
    EXPECT_EQ(saveProgress(folder.path(), someProgress()), std::nullopt);
    EXPECT_EQ(folder.read("progress.json"), bytes);
    EXPECT_EQ(loadProgress(folder.path()).value, someProgress());
  }
}

TEST(Saves, AFileThatIsMendedOrDeletedIsMergedWithThePlaySince) {
  for (const bool mended : {true, false}) {
    const ScratchFolder folder;
    folder.write("progress.json", "{");
    ASSERT_EQ(saveProgress(folder.path(), someProgress()), std::nullopt);
    Progress both = someProgress();
    if (mended) {
      folder.write("progress.json", R"({"levels": {"b": {"loops": 1, "ticks": 7}}})");
      both.levels["b"].best = {1, 7_ticks};
    } else {
      std::filesystem::remove(folder / "progress.json");
    }
    EXPECT_EQ(loadProgress(folder.path()).value, both);
    ASSERT_EQ(saveProgress(folder.path(), {}), std::nullopt);
    EXPECT_EQ(parseProgress(folder.read("progress.json"), "").value, both);
    EXPECT_FALSE(std::filesystem::exists(folder / "progress-2.json"));
  }
}

TEST(Saves, ATimeLongerThanAnyLoopIsStillAWin) {
  const auto loaded = parseProgress(R"({"levels": {"a": {"loops": 1, "ticks": 2147483647}}})", "");
  EXPECT_EQ(recordOf(loaded.value.value(), "a").best, (Score{1, 3600_seconds}));
}

TEST(Saves, SettingsMayBeTypedInPartButNotOutOfRange) {
  const ScratchFolder folder;
  folder.write("settings.json", "\xEF\xBB\xBF{\r\n\"game_speed\": 50.0 // slower\r\n}");
  EXPECT_EQ(loadSettings(folder.path()).value, Settings{.gameSpeed = 50});
  folder.write("settings.json", R"({"game_speed": 0})");
  const Loaded<Settings> loaded = loadSettings(folder.path());
  EXPECT_EQ(loaded.value, Settings{});
  EXPECT_THAT(
      describe(loaded.problems),
      HasSubstr("settings.json: game_speed: expected a whole number from 25 to 200, not 0"));
}

TEST(Saves, AFailedSaveSaysWhy) {
  const ScratchFolder folder;
  const auto problem = saveProgress(folder.write("a file", "kept"), someProgress());
  EXPECT_THAT(describe(problem.value()), HasSubstr("progress.json: cannot write: "));
  EXPECT_EQ(folder.read("a file"), "kept");
}

}  // namespace
}  // namespace yesterself
