#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

std::string seedFile(const std::string& name) {
  return contentsOf(YESTERSELF_SOURCE_DIR "/tests/" + name);
}

/// A fuzzer whose seeds are refused explores nothing but the refusal.
void expectSeed(bool (*target)(std::string_view), const std::string& name) {
  const std::string bytes = seedFile(name);
  EXPECT_TRUE(target(bytes)) << name;
  EXPECT_FALSE(target("?" + bytes)) << name;
}

TEST(FuzzSeeds, LevelsLoadAndRun) {
  expectSeed(fuzzLevel, "formats/1/every-thing.json");
  expectSeed(fuzzLevel, "fuzz/seeds/level/crowded.json");
}

TEST(FuzzFindings, ADraftWithARepeatedIdRunsAndIsRefused) {
  EXPECT_FALSE(fuzzLevel(R"({"map": ["P..C"], "things": [
    {"type": "crate", "id": "twin", "at": [1, 0]}, {"type": "bomb", "id": "twin", "at": [2, 0]}]})"));
}

TEST(FuzzSeeds, ReplaysLoadAndRun) {
  expectSeed(fuzzReplay, "formats/1/every-thing.replay.json");
  expectSeed(fuzzReplay, "fuzz/seeds/replay/staged.json");
}

TEST(FuzzSeeds, CodesLoadAndRun) {
  expectSeed(fuzzCode, "formats/1/codes/every-thing.txt");
  expectSeed(fuzzCode, "formats/1/codes/every-thing.replay.txt");
}

TEST(FuzzSeeds, PlansLoadAndRun) {
  for (const auto& entry :
       std::filesystem::directory_iterator(YESTERSELF_SOURCE_DIR "/tests/fuzz/seeds/plan")) {
    expectSeed(fuzzPlan, "fuzz/seeds/plan/" + entry.path().filename().string());
  }
}

TEST(FuzzSeeds, SavesLoadAndAreSavedAgain) {
  expectSeed(fuzzSave, "formats/1/saves/progress.json");
  expectSeed(fuzzSave, "formats/1/saves/settings.json");
  expectSeed(fuzzSave, "formats/1/pack.json");
}

TEST(FuzzSeeds, TranslationsRequestsBundlesAndThemesLoad) {
  expectSeed(fuzzText, "fuzz/seeds/text/ru.po");
  expectSeed(fuzzBot, "fuzz/seeds/bot/requests.txt");
  expectSeed(fuzzBundle, "fuzz/seeds/bundle/player.saves");
  expectSeed(fuzzBundle, "fuzz/seeds/bundle/theme.json");
}

TEST(FuzzSeeds, ZipsOpenAsPacks) {
  const std::string bytes = seedFile("fuzz/seeds/zip/trials.zip");
  EXPECT_TRUE(fuzzZip(bytes));
  EXPECT_FALSE(fuzzZip(bytes.substr(0, bytes.size() / 2)));
}

}  // namespace
}  // namespace yesterself
