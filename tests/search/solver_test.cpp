#include "search/solver.hpp"

#include <gmock/gmock.h>

#include "files/level_file.hpp"
#include "support/scenes.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

/// Effort is counted in simulated ticks, so that no test depends on the machine's speed.
constexpr std::int64_t kSolverEffort = 200'000'000;

/// The loops that the solver's win takes, or 0.
std::size_t loopsToWin(const Level& level) {
  Solver solver{level, 0};
  solver.work(kSolverEffort);
  if (!solver.solution().empty()) {
    EXPECT_EQ(runTapes(level, 0, solver.solution()).outcome, Outcome::won);
  }
  return solver.solution().size();
}

class SolverOnExample : public testing::TestWithParam<std::string> {};

TEST_P(SolverOnExample, WinsAtPar) {
  const std::filesystem::path folder = YESTERSELF_SOURCE_DIR "/tests/gameplay/levels";
  const Blueprint level = loadLevel(folder / (GetParam() + ".json")).value.value().blueprint;
  EXPECT_EQ(loopsToWin(Level{level}), level.par);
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

TEST(Solver, FlipsALever) { EXPECT_EQ(loopsToWin(behindADoor({{Lever{{"a"}}, {0, 3}}})), 1U); }

TEST(Solver, CarriesACrateToAPlate) {
  EXPECT_EQ(loopsToWin(behindADoor({{Plate{{"a"}}, {0, 3}}, {Crate{}, {9, 3}}})), 1U);
}

TEST(Solver, ClicksABeacon) { EXPECT_EQ(loopsToWin(behindADoor({{Beacon{{"a"}}, {9, 0}}})), 1U); }

TEST(Solver, HasAHelperPressABriefButton) {
  EXPECT_EQ(loopsToWin(behindADoor({{Button{{"a"}, 1_seconds}, {0, 3}}})), 2U);
}

TEST(Solver, KeepsToItsLoopsAndSaysHowFarItGot) {
  const Level level = behindADoor({{Plate{{"a"}}, {0, 3}}});
  Solver solver{level, 0, 1};
  solver.work(2'000'000);
  EXPECT_THAT(solver.solution(), testing::IsEmpty());
  EXPECT_EQ(solver.progress().mostLoops, 1);
  EXPECT_GT(solver.progress().states, 0);
  EXPECT_FALSE(solver.progress().reachedCore);
}

}  // namespace
}  // namespace yesterself
