#include "search/solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/errand_search.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

// Each search gets this many times the effort of one with a loop more, after this head start.
constexpr double kPreferenceForFewer = 3;
constexpr double kHeadStart = 1e6;
constexpr std::int64_t kSecondThoughts = 4'000'000;
/// Of those that differ in their keepsakes and timeless things.
constexpr std::size_t kMostStarts = 64;

}  // namespace

Solver::Solver(const Level& level, Seed seed, int maxLoops)
    : territory_(std::make_unique<Territory>(level, seed)),
      maxLoops_(std::min(maxLoops, level.blueprint().maxLoops)) {
  addSearches({}, firstLoop(level, seed));
}

Solver::~Solver() = default;

void Solver::addSearches(const std::vector<Tape>& finished, const World& start) {
  for (int count = 1; count + std::ssize(finished) <= maxLoops_; ++count) {
    Arrangement arrangement{territory_->level, finished, start, count};
    knownStarts_.insert(factsOf(territory_->level, arrangement.last()));
    searches_.push_back(std::make_unique<ErrandSearch>(*territory_, std::move(arrangement)));
    ++progress_.states;
  }
}

void Solver::welcome(std::vector<Tape> tapes) {
  const Level& level = territory_->level;
  const RunResult run = runTapes(level, territory_->seed, tapes, {.explain = false});
  if (run.outcome == Outcome::won) {
    tapes.resize(indexOf(run.loop) + 1);
    maxLoops_ = static_cast<int>(tapes.size()) - 1;
    solution_ = std::move(tapes);
    return;
  }
  // Loops that leave something behind make a new start for those after them.
  const std::optional<World> next = loopAfter(level, territory_->seed, tapes);
  if (next && knownStarts_.size() < kMostStarts && !knownStarts_.contains(factsOf(level, *next))) {
    addSearches(tapes, *next);
  }
}

ErrandSearch* Solver::mostDeserving() {
  ErrandSearch* best = nullptr;
  double leastServed = 0;
  for (const auto& search : searches_) {
    const double served = (static_cast<double>(search->ticksTaken()) + kHeadStart) *
                          std::pow(kPreferenceForFewer, search->loops());
    if (!search->exhausted() && search->loops() <= maxLoops_ &&
        (best == nullptr || served < leastServed)) {
      best = search.get();
      leastServed = served;
    }
  }
  return best;
}

bool Solver::work(std::int64_t ticks) {
  while (ticks > 0) {
    ErrandSearch* search = mostDeserving();
    if (search == nullptr || secondThoughts_ > kSecondThoughts) {
      return false;
    }
    const std::int64_t ticksBefore = search->ticksTaken();
    const std::int64_t statesBefore = search->states();
    search->work(ticks, [this](std::vector<Tape> tapes) { welcome(std::move(tapes)); });
    const std::int64_t taken = search->ticksTaken() - ticksBefore + 1;
    ticks -= taken;
    secondThoughts_ += solution_.empty() ? 0 : taken;
    progress_.loops = search->loops();
    progress_.mostLoops = std::max(progress_.mostLoops, search->loops());
    progress_.states += search->states() - statesBefore;
    progress_.reachedCore = progress_.reachedCore || search->reachedCore();
  }
  return true;
}

}  // namespace yesterself
