// Each golden/ folder holds runs with the checks and the whole result that their rules gave on
// release. If a test here fails, mend the code and leave the files alone.

#include <gmock/gmock.h>

#include <filesystem>
#include <set>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/replay/replay_file.hpp"
#include "verdict/replay_tapes.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {
namespace {

std::vector<std::filesystem::path> goldenFiles(std::string_view release) {
  const std::filesystem::path formats{YESTERSELF_SOURCE_DIR "/tests/formats"};
  return listFolder(formats / release / "golden").value.value();
}

TEST(Golden, EveryRunOfRules1GivesItsHashesAndItsResult) {
  for (const std::filesystem::path& file : goldenFiles("1")) {
    const Replay replay = loadReplay(file).value.value();
    EXPECT_EQ(replay.level.rules, Rules::first) << file;
    EXPECT_THAT(faultsOfTest(replay, file), ::testing::IsEmpty()) << file;
  }
}

TEST(Golden, TheRunsOfRules1CoverEveryKindEventOutcomeAndFailure) {
  std::set<std::string_view> kinds;
  std::set<EventKind> events;
  std::set<Outcome> outcomes;
  std::set<std::pair<FailureKind, FailureCause>> failures;
  for (const std::filesystem::path& file : goldenFiles("1")) {
    const Replay replay = loadReplay(file).value.value();
    for (const Thing& thing : replay.level.things) {
      kinds.insert(infoOf(thing.kind).type);
    }
    const RunResult result =
        runReplay(Level{replay.level}, replay, tapesOf(replay, file).value.value(),
                  {.until = replay.until,
                   .onEvent = [&](LoopId, const Event& event) { events.insert(event.kind); }});
    outcomes.insert(result.outcome);
    if (const std::optional<Failure>& failure = result.world.failure) {
      failures.emplace(failure->kind, failure->cause);
    }
  }
  // What the first release had: five deaths, of the live self and of a past one, three ways to be
  // stranded, and empty hands.
  EXPECT_EQ(kinds.size(), 20U);
  EXPECT_EQ(events.size(), 43U);
  EXPECT_EQ(outcomes.size(), 4U);
  EXPECT_EQ(failures.size(), 14U);
}

}  // namespace
}  // namespace yesterself
