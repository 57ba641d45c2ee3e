// The files in 2/ are as the release with rules 2 wrote them. If a test here fails, mend the code
// and leave the files alone.

#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "cli/command_line.hpp"
#include "files/disk/disk.hpp"
#include "files/language/po_file.hpp"
#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "files/replay/expectation.hpp"
#include "files/saves/progress.hpp"
#include "files/saves/saves_bundle.hpp"
#include "files/saves/settings.hpp"
#include "support/scratch_folder.hpp"
#include "verdict/replay_tapes.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

std::filesystem::path frozenSecond(std::string_view name) {
  return std::filesystem::path(YESTERSELF_SOURCE_DIR "/tests/formats/2") / name;
}

TEST(Rules2, EveryGoldenRunGivesItsHashesAndItsResultAndTheyCoverAllThatIsNew) {
  std::set<std::size_t> kinds;
  std::set<EventKind> events;
  std::set<FailureCause> causes;
  const auto files = listFolder(frozenSecond("golden")).value.value();
  for (const std::filesystem::path& file : files) {
    const Replay replay = loadReplay(file).value.value();
    EXPECT_THAT(faultsOfTest(replay, file), ::testing::IsEmpty()) << file;
    for (const Thing& thing : replay.level.things) {
      kinds.insert(thing.kind.index());
    }
    const RunResult result =
        runReplay(Level{replay.level}, replay, tapesOf(replay, file).value.value(),
                  {.onEvent = [&](LoopId, const Event& event) { events.insert(event.kind); }});
    if (result.world.failure) {
      causes.insert(result.world.failure->cause);
    }
  }
  EXPECT_EQ(kinds.size(), 25U);
  EXPECT_EQ(events.size(), 50U);
  EXPECT_EQ(causes.size(), 13U);  // All but the hour's limit.
}

TEST(Rules2, TheCodeOfAReplayWinsWithItsHash) {
  const Replay replay = loadReplay(contentsOf(frozenSecond("replay.txt"))).value.value();
  const Level level{replay.level};
  const RunResult result = runReplay(level, replay, tapesOf(replay, "").value.value());
  EXPECT_THAT(differences({.json = contentsOf(frozenSecond("replay.result.txt"))},
                          resultJson(level, result)),
              ::testing::IsEmpty());
}

TEST(Rules2, TheZipOpensWithItsLevelItsSolutionAndItsTranslation) {
  const Pack pack = loadPack(frozenSecond("pack.zip")).value.value();
  EXPECT_EQ(pack.id, "formats/second");
  ASSERT_EQ(pack.levels.size(), 1U);
  const std::filesystem::path solution = frozenSecond("pack.zip/room.solution.json");
  EXPECT_THAT(faultsOfTest(loadReplay(solution).value.value(), solution), ::testing::IsEmpty());
  EXPECT_THAT(loadCatalogue(frozenSecond("pack.zip/text/de.po")).value.value(),
              ::testing::Contains(::testing::Pair(Original{.text = pack.name}, ::testing::_)));
}

TEST(Rules2, TheNewSettingsLoad) {
  const Settings settings = loadSettings(frozenSecond("saves")).value.value();
  EXPECT_EQ(settings.language, "pt_BR");
  EXPECT_EQ(settings.renderer, RendererSetting::software);
  EXPECT_TRUE(settings.allTools);
}

TEST(Rules2, ExportedSavesBringEveryFileAndScore) {
  const ScratchFolder player;
  ASSERT_TRUE(importBundle(frozenSecond("exported.saves"), player.path()).value);
  const std::filesystem::path exported = frozenSecond("../1-player/folder");
  const auto files = filesBelow(exported).value.value();
  for (const std::filesystem::path& file : files) {
    if (file.filename() != "progress.json") {
      EXPECT_EQ(contentsOf(player.path() / file.lexically_relative(exported)), contentsOf(file));
    }
  }
  EXPECT_EQ(loadProgress(player.path()).value, loadProgress(exported).value);
  EXPECT_EQ(player.read("packs/second.zip"), contentsOf(frozenSecond("pack.zip")));
}

TEST(Rules2, DriveGivesTheSameAnswers) {
  std::istringstream requests(contentsOf(frozenSecond("drive.requests.txt")));
  std::ostringstream out;
  const std::vector<std::string> command{"drive", pathText(frozenSecond("pack.zip/room.json"))};
  runCommandLine(command, {out, out, false, &requests});
  std::istringstream answers(out.str());
  std::istringstream frozenAnswers(contentsOf(frozenSecond("drive.answers.txt")));
  for (std::string expected; std::getline(frozenAnswers, expected);) {
    std::string answer;
    ASSERT_TRUE(std::getline(answers, answer));
    EXPECT_THAT(differences({.json = expected}, answer), ::testing::IsEmpty());
  }
}

}  // namespace
}  // namespace yesterself
