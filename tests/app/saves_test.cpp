#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <string>

#ifdef __unix__
#include <sys/resource.h>
#endif

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class Saves : public ::testing::Test, public Rig {
 protected:
  void openSettings() {
    launch();
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  }
};

TEST_F(Saves, ADamagedOrNewerSaveIsReportedAndNeverOverwritten) {
  for (const std::string text : {R"({"format": 1, "levels": {)", R"({"format": 99})"}) {
    std::filesystem::remove_all(playerFolder());
    writeTestFile(playerFolder() / "progress.json", text);
    launch();
    ASSERT_EQ(screen(), "dialog");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    winLevel();
    launch();
    EXPECT_EQ(readFile(playerFolder() / "progress.json").value, text);
    EXPECT_TRUE(recordOf(context().saves.progress(), "1-dawn/1").best);
  }
}

TEST_F(Saves, AMisspeltActionIsReportedAndPauseStaysInReach) {
  writeTestFile(playerFolder() / "settings.json",
                R"({"keys": {"jmup": ["K"], "use": ["Escape"]}})");
  startPlaying();
  EXPECT_THAT(toasts(), HasSubstr(R"(keys.jmup: warning: unknown action; did you mean "jump"?)"));
  tap({SDL_SCANCODE_P});
  EXPECT_EQ(screen(), "pause");
}

TEST_F(Saves, DamagedLoopsAndADamagedBestReplayAreNeverOverwritten) {
  const std::string damaged = R"({"loops": [)";
  const std::filesystem::path loops = playerFolder() / "unfinished/1-dawn/1.replay.json";
  const std::filesystem::path best = playerFolder() / "best/1-dawn/1.replay.json";
  writeTestFile(loops, damaged);
  writeTestFile(best, damaged);
  startPlaying();
  EXPECT_THAT(toasts(), HasSubstr("could not be read"));
  tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  wait(1.5F);
  sendClose();
  await("ended");

  startPlaying();
  wait(0.2F);
  EXPECT_THAT(windowTitle(), HasSubstr("Loop 2"));
  winLevel();
  EXPECT_EQ(readFile(loops).value, damaged);
  EXPECT_EQ(readFile(best).value, damaged);
  EXPECT_EQ(listFolder(best.parent_path()).value->size(), 2U);
}

TEST_F(Saves, ALoopIsOnTheDiskAsSoonAsItsSelfWarps) {
  startPlaying();
  tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  frame();
  const auto kept = loadReplay(playerFolder() / "unfinished/1-dawn/1.replay.json").value;
  EXPECT_TRUE(kept.value().loops.at(0).keys->warp());
}

TEST_F(Saves, AnErrorThatEndsTheGameKeepsTheLoopInProgress) {
  startPlaying();
  tap({SDL_SCANCODE_LEFT});
  context().ask("", "", {{"", [] { throw std::runtime_error("an error"); }}});
  frame();
  EXPECT_THROW(tap({SDL_SCANCODE_RETURN}), std::runtime_error);
  EXPECT_TRUE(loadReplay(playerFolder() / "unfinished/1-dawn/1.replay.json").value);
}

TEST_F(Saves, AnExportDroppedOnAFreshGameBringsItsWins) {
  startPlaying();
  winLevel();
  openSettings();
  tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  ASSERT_EQ(screen(), "transfer");
  tap({SDL_SCANCODE_RETURN});
  await("dialog");
  std::filesystem::rename(listFolder(playerFolder() / "exports").value.value().at(0),
                          scratch() / "renamed (1).json");
  std::filesystem::remove_all(playerFolder());
  launch();
  drop(scratch() / "renamed (1).json");
  await("dialog");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

TEST_F(Saves, AFailedWriteIsShownAndPlayGoesOn) {
  startPlaying();
  std::filesystem::remove_all(playerFolder());
  writeTestFile(playerFolder(), "a file where the folder was");
  winLevel();
  EXPECT_THAT(toasts(), HasSubstr("Not saved"));
  tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

#ifdef __unix__
/// While it lives, this process's writes fail after a file's first few bytes.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit full{16, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    static_cast<void>(std::signal(SIGXFSZ, handler_));
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  void (*handler_)(int);
  rlimit before_{};
};

TEST_F(Saves, AFullDiskLeavesTheOldSaveAndTheNextWinSavesBoth) {
  startPlaying();
  winLevel();
  tap({SDL_SCANCODE_RETURN});
  const auto saved = readFile(playerFolder() / "progress.json").value;
  const auto files = filesBelow(playerFolder()).value;
  {
    const FullDisk full;
    winLevel();
  }
  EXPECT_THAT(toasts(), HasSubstr("Not saved"));
  EXPECT_EQ(readFile(playerFolder() / "progress.json").value, saved);
  EXPECT_EQ(filesBelow(playerFolder()).value, files);

  tap({SDL_SCANCODE_RETURN});
  winLevel();
  launch();
  EXPECT_TRUE(recordOf(context().saves.progress(), "1-dawn/2").best);
}
#endif

TEST_F(Saves, TheKeysForFullScreenAreKeptAsASetting) {
  launch();
  tap({SDL_SCANCODE_F11});
  EXPECT_TRUE(loadSettings(playerFolder()).value->fullscreen);
  sendTap(SDL_SCANCODE_RETURN, KMOD_LALT);
  frame();
  EXPECT_FALSE(loadSettings(playerFolder()).value->fullscreen);
  EXPECT_EQ(screen(), "title");
}

TEST_F(Saves, TheGameSpeedSlowsPlay) {
  openSettings();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT,
       SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_ESCAPE});
  startPlaying();
  tap({SDL_SCANCODE_SPACE});
  wait(4.2F);
  EXPECT_THAT(windowTitle(), HasSubstr("· 3 s ·"));
}

TEST_F(Saves, VolumesChangeAndAreKeptWithNoSoundCard) {
  openSettings();
  ASSERT_FALSE(context().sound->audible());
  const Volumes before = context().sound->volumes();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
       SDL_SCANCODE_LEFT});
  const Volumes after = context().sound->volumes();
  EXPECT_LT(after.effects, before.effects);
  sendClose();
  await("ended");
  launch();
  EXPECT_EQ(context().sound->volumes(), after);
}

TEST_F(Saves, AReboundKeyIsKeptShownAndPlays) {
  openSettings();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
       SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "controls");
  EXPECT_EQ(context().ui.prompt("jump"), "Space");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_K});

  startPlaying();
  EXPECT_EQ(context().ui.prompt("jump"), "K");
  tap({SDL_SCANCODE_K});
  wait(0.3F);
  tap({SDL_SCANCODE_RETURN});
  await("results");
}

TEST_F(Saves, APadRebindsItself) {
  constexpr auto kA = SDL_CONTROLLER_BUTTON_A;
  constexpr auto kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
  openSettings();
  VirtualPad pad;
  frame();
  tap(pad, {kA, kDown, kDown, kDown, kDown, kDown, kA, SDL_CONTROLLER_BUTTON_B});
  EXPECT_EQ(screen(), "controls");
  EXPECT_EQ(context().ui.prompt("jump"), "Ⓑ");
  EXPECT_EQ(loadSettings(playerFolder()).value->buttons,
            (BindingNames{{"beacon", {"a"}}, {"jump", {"b"}}}));
}

}  // namespace
}  // namespace yesterself
