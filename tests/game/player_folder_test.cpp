#include "game/saves/player_folder.hpp"

#include <gtest/gtest.h>

#include <future>
#include <stdexcept>
#include <string>

#include "files/disk/disk.hpp"
#include "files/level/level_file.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

class PlayerFolders : public ::testing::Test {
 protected:
  PlayerFolder openWindow() {
    return {folder.path(), [this](const Problem& problem) { failures += describe(problem); }};
  }
  static Replay idleFor(Ticks time) {
    return {.level = starterLevel("a"), .loops = {{.keys = Tape({{Key::down, 0_ticks, time}})}}};
  }

  ScratchFolder folder;
  std::string failures;
};

TEST_F(PlayerFolders, TwoWindowsThatSaveAtOnceLoseNothing) {
  PlayerFolder left = openWindow();
  PlayerFolder right = openWindow();
  for (int level = 0; level < 20; ++level) {
    left.note("left " + std::to_string(level), {Score{1, 9_ticks}});
    right.note("right " + std::to_string(level), {Score{1, 9_ticks}});
    left.update({});
    right.update({});
  }
  left.finish();
  right.finish();
  EXPECT_EQ(loadProgress(folder.path()).value->levels.size(), 40U);
  left.refresh();
  left.finish();
  EXPECT_EQ(left.progress().levels.size(), 40U);
  EXPECT_EQ(failures, "");
}

TEST_F(PlayerFolders, AWorseWinInAnotherWindowLeavesTheBestReplay) {
  PlayerFolder left = openWindow();
  PlayerFolder right = openWindow();
  for (const auto& [window, time] : {std::pair(&left, 5_ticks), std::pair(&right, 9_ticks)}) {
    window->note("a", {Score{1, time}});
    window->keepWin("a", idleFor(time), "a");
    window->finish();
  }
  const Replay best = right.keptBest("a").value.value();
  EXPECT_EQ(best.loops.at(0).keys->length(), 5_ticks);
  EXPECT_FALSE(best.loops.at(0).checks.empty());
  EXPECT_EQ(listFolder(folder / "replays").value->size(), 2U);
}

TEST_F(PlayerFolders, AStalledDiskHoldsUpNoFrame) {
  PlayerFolder saves = openWindow();
  std::promise<void> disk;
  saves.post([wakes = disk.get_future().share()](const std::filesystem::path& /*folder*/) {
    wakes.wait();
    return std::nullopt;
  });
  for (int frame = 1; frame <= 50; ++frame) {
    saves.keepLoops("a", idleFor(Ticks{frame}));
    saves.note("a", {.hintsSeen = frame});
    saves.update({});
  }
  EXPECT_EQ(saves.keptLoops("a").value->loops.at(0).keys->length(), 50_ticks);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  disk.set_value();
  saves.finish();
  EXPECT_EQ(openWindow().keptLoops("a").value.value().loops.at(0).keys->length(), 50_ticks);
  EXPECT_EQ(recordOf(openWindow().progress(), "a").hintsSeen, 50);
}

TEST_F(PlayerFolders, AJobThatThrowsIsAFailedWrite) {
  PlayerFolder saves = openWindow();
  saves.post([](const std::filesystem::path& /*folder*/) -> std::optional<Problem> {
    throw std::runtime_error("no memory");
  });
  saves.finish();
  EXPECT_TRUE(failures.ends_with("no memory"));
}

}  // namespace
}  // namespace yesterself
