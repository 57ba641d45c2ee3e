// The files in 1/ are as format 1 and rules 1 wrote them, and players have files like them. If a
// test here fails, mend the code and leave the files alone.

#include <gmock/gmock.h>

#include <set>

#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "files/replay/result_json.hpp"
#include "files/saves/progress.hpp"
#include "files/saves/settings.hpp"
#include "support/scratch_folder.hpp"
#include "verdict/replay_tapes.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

std::filesystem::path frozen(std::string_view name) {
  return std::filesystem::path(YESTERSELF_SOURCE_DIR "/tests/formats/1") / name;
}

template <class Value>
Value faultless(const Loaded<Value>& loaded) {
  EXPECT_EQ(describe(loaded.problems), "");
  return loaded.value.value();
}

TEST(Format1, TheLevelHasAllTwentyKindsAndIsSavedAsItWas) {
  const LevelFile file = faultless(loadLevel(frozen("every-thing.json")));
  std::set<std::size_t> kinds;
  for (const Thing& thing : file.blueprint.things) {
    kinds.insert(thing.kind.index());
  }
  EXPECT_EQ(kinds.size(), 20U);
  EXPECT_EQ(levelText(file.blueprint, file.schema), contentsOf(frozen("every-thing.json")));
}

TEST(Format1, TheCodeOfTheLevelOpensIt) {
  EXPECT_EQ(faultless(loadLevel(contentsOf(frozen("codes/every-thing.txt")))).blueprint,
            faultless(loadLevel(frozen("every-thing.json"))).blueprint);
}

TEST(Format1, TheCodeOfTheReplayGivesItsResultUnderItsRules) {
  const Replay replay = faultless(loadReplay(contentsOf(frozen("codes/every-thing.replay.txt"))));
  EXPECT_EQ(replay.level.rules, Rules::first);
  const Level level{replay.level};
  const RunResult result = runReplay(level, replay, faultless(tapesOf(replay, "")));
  EXPECT_THAT(differences({.json = contentsOf(frozen("every-thing.result.txt"))},
                          resultJson(level, result)),
              ::testing::IsEmpty());
}

TEST(Format1, TheReplayMeetsItsChecksAndGivesTheSameResult) {
  const Replay replay = faultless(loadReplay(frozen("every-thing.replay.json")));
  const Level level{replay.level};
  const RunResult result = runReplay(level, replay, faultless(tapesOf(replay, "")));
  EXPECT_THAT(result.checks,
              ::testing::ElementsAre(replay.loops[0].checks, replay.loops[1].checks));
  EXPECT_THAT(differences({.json = contentsOf(frozen("every-thing.result.txt"))},
                          resultJson(level, result)),
              ::testing::IsEmpty());
}

TEST(Format1, TheSolutionAndTheTestPass) {
  for (const char* name : {"every-thing.solution.json", "every-thing.test.json"}) {
    EXPECT_THAT(faultsOfTest(faultless(loadReplay(frozen(name))), name), ::testing::IsEmpty());
  }
}

TEST(Format1, ThePackLoads) {
  const Pack pack = faultless(loadPack(frozen("")));
  EXPECT_EQ(pack.name, "Format 1");
  EXPECT_EQ(pack.theme, "weight");
  EXPECT_EQ(pack.ending, "That was all of it.");
  ASSERT_EQ(pack.levels.size(), 1U);
  EXPECT_EQ(pack.levels[0].story, "One of everything.");
}

TEST(Format1, TheSaveLoads) {
  const Progress expected{{{"1-echoes/01-first-light", {Score{1, 412_ticks}}},
                           {"1-echoes/02-hold-the-door", {Score{2, 651_ticks}, 1, true}},
                           {"1-echoes/03-leg-up", {.hintsSeen = 2}}},
                          "1-echoes/03-leg-up"};
  EXPECT_EQ(faultless(loadProgress(frozen("saves"))), expected);
}

TEST(Format1, TheSettingsLoad) {
  const Settings expected{.keys = {{"jump", {"K", "Right Ctrl"}}},
                          .buttons = {{"rewind", {"lefttrigger"}}},
                          .masterVolume = 60,
                          .musicVolume = 0,
                          .effectsVolume = 90,
                          .gameSpeed = 75,
                          .textSize = 125,
                          .forecastSeconds = 8,
                          .fullscreen = true,
                          .reducedMotion = true,
                          .reducedFlashing = true};
  EXPECT_EQ(faultless(loadSettings(frozen("saves"))), expected);
}

}  // namespace
}  // namespace yesterself
