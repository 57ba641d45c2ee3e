#include "search/solver.hpp"

#include <gmock/gmock.h>

#include "files/level/level_file.hpp"
#include "support/mirror.hpp"
#include "support/scenes.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

/// Effort is counted in simulated ticks, so that no test depends on the machine's speed.
constexpr std::int64_t kSolverEffort = 20'000'000;

/// The loops that the solver's win takes, or 0. It stops at a win in `enough`.
std::size_t loopsToWin(const Level& level, std::size_t enough) {
  Solver solver{level, 0};
  const auto content = [&] {
    return !solver.solution().empty() && solver.solution().size() <= enough;
  };
  while (!content() && solver.progress().effort < kSolverEffort && solver.work(1000)) {
  }
  if (!solver.solution().empty()) {
    EXPECT_EQ(runTapes(level, 0, solver.solution()).outcome, Outcome::won);
  }
  return solver.solution().size();
}

class SolverOnExample : public testing::TestWithParam<std::string> {};

TEST_P(SolverOnExample, WinsAtPar) {
  const std::filesystem::path folder = YESTERSELF_SOURCE_DIR "/tests/gameplay/levels";
  const Blueprint level = loadLevel(folder / (GetParam() + ".json")).value.value().blueprint;
  EXPECT_EQ(loopsToWin(Level{level}, *level.par), level.par);
}

INSTANTIATE_TEST_SUITE_P(Levels, SolverOnExample,
                         testing::Values("airlock", "far-side", "heavy", "hold-the-door", "leg-up",
                                         "three-doors", "trapdoor"));

Level behindADoor(std::vector<Thing> things) {
  things.push_back({Door{when("a")}, {14, 2}});
  return Level{sketch({"..............#...",  //
                       "..............#...",  //
                       "..................",  //
                       ".....P...........C"},
                      std::move(things))};
}

TEST(Solver, FlipsALever) { EXPECT_EQ(loopsToWin(behindADoor({{Lever{{"a"}}, {0, 3}}}), 1), 1U); }

TEST(Solver, CarriesACrateToAPlate) {
  EXPECT_EQ(loopsToWin(behindADoor({{Plate{{"a"}}, {0, 3}}, {Crate{}, {9, 3}}}), 1), 1U);
}

TEST(Solver, ClicksABeacon) {
  EXPECT_EQ(loopsToWin(behindADoor({{Beacon{{"a"}}, {9, 0}}}), 1), 1U);
}

TEST(Solver, HasAHelperPressABriefButton) {
  EXPECT_EQ(loopsToWin(behindADoor({{Button{{"a"}, 1_seconds}, {0, 3}}}), 2), 2U);
}

TEST(Solver, KeepsToItsLoopsAndSaysHowFarItGot) {
  const Level level = behindADoor({{Plate{{"a"}}, {0, 3}}});
  Solver solver{level, 0, 1};
  solver.work(2'000'000);
  EXPECT_THAT(solver.solution(), testing::IsEmpty());
  EXPECT_EQ(solver.progress().mostLoops, 1);
  EXPECT_GT(solver.progress().states, 0);
  EXPECT_FALSE(solver.progress().reachedCore);
  const Hindrance hindrance = solver.hindrance().value();
  EXPECT_EQ(hindrance.nearest, (Tile{13, 3}));
  EXPECT_EQ(hindrance.source, ThingId{0});
  EXPECT_EQ(hindrance.barrier, ThingId{1});
  EXPECT_TRUE(hindrance.opened);
}

TEST(Solver, RunsOutOfIdeasUnderACoreThatIsTooHigh) {
  const Level level{sketch({"..C", "...", "...", "...", "...", "P.."}, {})};
  Solver solver{level, 0, 1};
  EXPECT_FALSE(solver.work(kSolverEffort));
  EXPECT_EQ(solver.hindrance().value().nearest, (Tile{2, 5}));
  EXPECT_EQ(solver.hindrance().value().barrier, std::nullopt);
}

TEST(Solver, GivesTheSameAnswerHoweverItsWorkIsSlicedOrSharedOut) {
  const Level level = behindADoor({{Plate{{"a"}}, {0, 3}}, {Lever{{"b"}}, {2, 3}}});
  const Crew backwards = [](std::size_t count, const auto& job) {
    while (count-- > 0) {
      job(count);
    }
  };
  Solver sliced{level, 0};
  Solver shared{level, 0};
  while (sliced.solution().empty() && sliced.work(1)) {
  }
  while (shared.solution().empty() && shared.work(1, backwards)) {
  }
  EXPECT_THAT(sliced.solution(), testing::SizeIs(2));
  EXPECT_EQ(sliced.solution(), shared.solution());
  EXPECT_EQ(sliced.progress().effort, shared.progress().effort);
}

TEST(Solver, JumpsOffAJumpingSelf) {
  const Level level{sketch({"..C", "...", "...", "...", "...", "...", "P.."}, {})};
  EXPECT_EQ(loopsToWin(level, 2), 2U);
}

/// Small levels of the campaign, with a crate to share, a timeless lever and a mimed loop.
class SolverOnCampaign : public testing::TestWithParam<std::string> {};

TEST_P(SolverOnCampaign, WinsAtParFromEitherSide) {
  const std::filesystem::path folder = YESTERSELF_SOURCE_DIR "/levels";
  const Blueprint level = loadLevel(folder / (GetParam() + ".json")).value.value().blueprint;
  EXPECT_EQ(loopsToWin(Level{level}, *level.par), level.par);
  EXPECT_EQ(loopsToWin(Level{mirrored(level)}, *level.par), level.par);
}

INSTANTIATE_TEST_SUITE_P(Levels, SolverOnCampaign,
                         testing::Values("2-weight/01-hand-me-down", "5-keepsakes/05-odd-one-out",
                                         "6-paradox/01-members-only"));

}  // namespace
}  // namespace yesterself
