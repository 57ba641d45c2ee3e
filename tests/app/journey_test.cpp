#include <gmock/gmock.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/replay/replay_file.hpp"
#include "game/attempt.hpp"
#include "game/launch.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class Journey : public ::testing::Test, public Rig {
 protected:
  std::optional<Score> best(const std::string& key) {
    return recordOf(context().saves.progress(), key).best;
  }
};

TEST_F(Journey, TwoPressesOfEnterReachALevelOnAnyLaunch) {
  startPlaying();
  EXPECT_EQ(screen(), "play");
  startPlaying();
  EXPECT_EQ(screen(), "play");
}

TEST_F(Journey, AWinByKeyboardIsFoundAtTheNextLaunch) {
  startPlaying();
  winLevel();
  tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  ASSERT_EQ(screen(), "ended");

  startPlaying();
  EXPECT_EQ(best("1-dawn/1")->loops, 1);
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

TEST_F(Journey, AWinByPadIsFoundAtTheNextLaunch) {
  constexpr auto kA = SDL_CONTROLLER_BUTTON_A;
  constexpr auto kB = SDL_CONTROLLER_BUTTON_B;
  launch();
  {
    VirtualPad pad;
    frame();
    tap(pad, {kA, kA, kA});
    wait(0.3F);
    tap(pad, {SDL_CONTROLLER_BUTTON_Y});
    await("results");
    tap(pad, {kB, kB, SDL_CONTROLLER_BUTTON_DPAD_UP, kA});
    ASSERT_EQ(screen(), "ended");
  }
  launch();
  VirtualPad pad;
  frame();
  tap(pad, {kA, kA});
  EXPECT_TRUE(best("1-dawn/1"));
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

TEST_F(Journey, AWinIsSavedBeforeItsReplayHasBeenShown) {
  startPlaying();
  tap({SDL_SCANCODE_SPACE});
  wait(0.3F);
  tap({SDL_SCANCODE_RETURN});
  wait(0.3F);
  ASSERT_EQ(screen(), "play");
  launch();
  EXPECT_TRUE(best("1-dawn/1"));
}

TEST_F(Journey, ASlowerWinIsSavedButLeavesTheBest) {
  startPlaying();
  winLevel();
  const Score first = *best("1-dawn/1");
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  winLevel(1);
  EXPECT_EQ(best("1-dawn/1"), first);

  std::filesystem::remove_all(campaign());
  const auto timesIn = [&](const char* folder) {
    std::vector<Ticks> times;
    const auto files = filesBelow(playerFolder() / folder);
    for (const auto& file : files.value.value()) {
      times.push_back(loadAttempt(file).finish().value.value().time);
    }
    return times;
  };
  EXPECT_EQ(timesIn("replays").size(), 2U);
  EXPECT_EQ(timesIn("best"), std::vector{first.time});
}

TEST_F(Journey, TheResultsLeadBackToTheWinningLoopsToBetterThem) {
  startPlaying();
  winLevel(2);
  const Score first = *best("1-dawn/1");
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  ASSERT_THAT(windowTitle(), HasSubstr("Timeline"));
  sendKey({SDL_SCANCODE_LEFT});
  wait(0.8F);
  sendKey({SDL_SCANCODE_LEFT, false});
  tap({SDL_SCANCODE_V, SDL_SCANCODE_TAB});
  await("results");
  EXPECT_EQ(best("1-dawn/1")->time, first.time - 30_ticks);
}

TEST_F(Journey, QuittingInALevelKeepsItsLoopsUntilItIsWon) {
  startPlaying();
  sendKey({SDL_SCANCODE_LEFT});
  wait(0.3F);
  sendKey({SDL_SCANCODE_LEFT, false});
  tap({SDL_SCANCODE_RETURN});
  wait(1.5F);
  sendClose();
  await("ended");

  startPlaying();
  wait(0.2F);
  winLevel();
  EXPECT_EQ(best("1-dawn/1")->loops, 2);
  tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  winLevel();
  EXPECT_EQ(best("1-dawn/1")->loops, 1);
}

TEST_F(Journey, TheLastLevelLeadsToTheEnding) {
  startPlaying();
  for (int level = 1; level < 5; ++level) {
    winLevel();
    tap({SDL_SCANCODE_RETURN});
  }
  winLevel();
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "story");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dusk 1"));
  winLevel();
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "story");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("The end"));
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "map");
}

TEST_F(Journey, ALockedLevelDoesNotOpen) {
  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT,
       SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "map");
  tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 3"));
}

TEST_F(Journey, ThePlayersOwnLevelsAndPacksAreOnTheMap) {
  writeTestFile(playerFolder() / "levels" / "a.json", "{\"map\": [");
  writeTestFile(playerFolder() / "levels" / "b.json", hopLevelText("Mine {0} %s"));
  writeTestFile(playerFolder() / "levels" / "gift" / "c.json", hopLevelText("A gift"));
  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
       SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "dialog");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("Mine {0} %s"));
  winLevel();
  tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("A gift"));
}

TEST_F(Journey, HintsComeOneAtATimeAndWatchingTheSolutionWinsNothing) {
  startPlaying();
  for (const int seen : {1, 2, 3, 3}) {
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_EQ(screen(), "play");
    EXPECT_EQ(recordOf(context().saves.progress(), "1-dawn/1").hintsSeen, seen);
  }
  tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
       SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "dialog");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  wait(3);
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "pause");
  launch();
  EXPECT_EQ(recordOf(context().saves.progress(), "1-dawn/1"),
            (LevelProgress{std::nullopt, 3, true}));
}

TEST_F(Journey, ASavedReplayCanBeWatchedAndDeleted) {
  startPlaying();
  winLevel();
  launch();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 1"));
  tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DELETE, SDL_SCANCODE_ESCAPE});
  EXPECT_FALSE(std::filesystem::is_empty(playerFolder() / "replays"));
  tap({SDL_SCANCODE_DELETE, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(std::filesystem::is_empty(playerFolder() / "replays"));
  EXPECT_TRUE(best("1-dawn/1"));
}

TEST_F(Journey, WhatIsDroppedOnTheWindowOpens) {
  launch();
  drop(campaign() / "1-dawn" / "4.json");
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 4"));
  drop(campaign() / "2-dusk");
  EXPECT_EQ(screen(), "story");
  std::filesystem::copy(campaign() / "1-dawn" / "5.solution.json",
                        campaign() / "1-dawn" / "x.json");
  drop(campaign() / "1-dawn" / "x.json");
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 5"));
  drop(scratch() / "missing.png");
  EXPECT_EQ(screen(), "dialog");
}

TEST_F(Journey, APackPlaysOnFromLevelToLevelAndKeepsItsOwnProgress) {
  launch();
  drop(campaign() / "1-dawn");
  tap({SDL_SCANCODE_RETURN});
  await("play");
  winLevel();
  tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
  launch();
  EXPECT_FALSE(best("1-dawn/1"));
  drop(campaign() / "1-dawn" / "pack.json");
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

TEST_F(Journey, APackWithABrokenLevelOrWithNoneSaysSo) {
  std::filesystem::create_directories(scratch() / "pack");
  launch();
  EXPECT_THAT(describe(openToPlay(context(), scratch() / "pack")), HasSubstr("no levels"));
  writeTestFile(scratch() / "pack" / "a.json", "{\n\"map\": [,]}");
  EXPECT_THAT(describe(openToPlay(context(), scratch() / "pack")), HasSubstr("a.json:2:"));
}

TEST_F(Journey, AnAuthorsLevelReloadsWhileAnotherWindowHasTheFocus) {
  const std::filesystem::path file = scratch() / "mine.json";
  writeTestFile(file, hopLevelText("Draft"));
  launch();
  drop(file);
  sendFocusLost();
  writeTestFile(file, hopLevelText("Second draft"));
  wait(0.5F);
  EXPECT_THAT(windowTitle(), HasSubstr("Second draft"));
}

TEST_F(Journey, WatchingAReplayWhoseChecksDifferSaysWhere) {
  startPlaying();
  winLevel();
  const std::filesystem::path file = listFolder(playerFolder() / "replays").value->front();
  drop(file);
  EXPECT_EQ(screen(), "watch");

  Replay replay = loadReplay(file).value.value();
  replay.loops.front().keys->stretch(0_ticks, 3_ticks);
  writeTestFile(file, replayText(replay));
  EXPECT_THAT(describe(openToWatch(context(), file)), HasSubstr("first differ in loop 1, at 0:00"));
  frame();
  EXPECT_EQ(screen(), "dialog");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "watch");
}

TEST_F(Journey, ABrokenReplayInTheListIsReportedAndCanBeDeleted) {
  writeTestFile(playerFolder() / "replays" / "torn.json", "{");
  launch();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "dialog");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DELETE, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "replays");
  EXPECT_TRUE(std::filesystem::is_empty(playerFolder() / "replays"));
}

}  // namespace
}  // namespace yesterself
