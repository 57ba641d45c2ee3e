#include "search/solver.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <utility>

#include "search/solver/expedition.hpp"
#include "search/solver/odds.hpp"
#include "sim/step.hpp"
#include "timeline/run.hpp"

namespace yesterself {

using namespace solving;

namespace {

/// A round's outings all set out from the archives as they were before it, which is what lets
/// them be shared out. The size must not depend on the machine.
constexpr std::size_t kOutingsInARound = 16;
constexpr std::size_t kMostBytes = 200'000'000;

}  // namespace

class Solver::Search {
 public:
  Search(const Level& level, Seed seed, int maxLoops);

  bool work(std::int64_t effort, const Crew& crew);

  SolverProgress progress;
  Footprints footprints;
  std::vector<Tape> solution;

 private:
  struct Order {
    std::size_t expedition = 0;
    Archive::Lead lead;
    std::uint64_t seed = 0;
  };

  void welcome(std::vector<World> starts, const std::vector<Strand>& strands);
  std::size_t mostDeserving() const;
  Archive::Lead withAnotherLoop(const Archive::Lead& lead) const;
  void planRound();
  void learnFromRound();
  void keepWin(std::vector<Tape> tapes);
  void renew();
  bool finished() const;

  Ground ground_;
  Seed seed_;
  Dice dice_;
  std::deque<Expedition> expeditions_;  ///< From one loop up, to one fewer than the best win's.
  std::vector<Outing> outings_;
  std::vector<Order> orders_;  ///< Of the round in hand.
  std::size_t ordersDone_ = 0;
  std::size_t roundSize_ = 0;
  std::int64_t outingEffort_ = 30'000;  ///< Lately, on average.
  std::int64_t effortAtWin_ = 0;
};

Solver::Search::Search(const Level& level, Seed seed, int maxLoops)
    : footprints(level),
      ground_(level),
      seed_(seed),
      expeditions_(static_cast<std::size_t>(std::clamp(maxLoops, 0, level.blueprint().maxLoops))),
      outings_(kOutingsInARound, Outing{ground_}) {
  welcome({firstLoop(level, seed)}, {});
}

/// Offers a premise to its expedition, and to those with more loops as if nothing more changed.
void Solver::Search::welcome(std::vector<World> starts, const std::vector<Strand>& strands) {
  while (starts.size() <= expeditions_.size()) {
    Expedition& expedition = expeditions_[starts.size() - 1];
    auto premise = std::make_shared<const Premise>(ground_.level, starts);
    const bool isNew = expedition.lacks(*premise);
    expedition.welcome(std::move(premise), strands, dice_);
    if (!isNew || starts.size() == expeditions_.size()) {
      return;
    }
    starts.push_back(startAfter(ground_.level, starts.back()));
  }
}

/// Fewer loops are cheaper to search and better to find, but not once they have nothing new.
std::size_t Solver::Search::mostDeserving() const {
  constexpr double kHeadStart = 1e5;
  constexpr double kWeightOfDullness = 4;
  constexpr double kHandicapOfALoop = 1.6;
  std::size_t best = 0;
  double leastServed = std::numeric_limits<double>::infinity();
  double handicap = 1;
  for (std::size_t index = 0; index < expeditions_.size(); ++index) {
    const Expedition& expedition = expeditions_[index];
    // An author who sets a limit has usually left few loops to spare.
    const double favour = index + 1 == expeditions_.size() ? 3 : 1;
    const double served = handicap / favour *
                          (kHeadStart + static_cast<double>(expedition.effort()) +
                           static_cast<double>(expedition.effortSinceNews()) * kWeightOfDullness);
    if (!expedition.exhausted() && served < leastServed) {
      best = index;
      leastServed = served;
    }
    handicap *= kHandicapOfALoop;
  }
  return best;
}

/// As a player would: all that was done in fewer loops, and one more self to make use of it.
Archive::Lead Solver::Search::withAnotherLoop(const Archive::Lead& lead) const {
  const Weave& weave = lead.moment->weave;
  std::vector<World> starts = weave.premise()->starts;
  starts.push_back(startAfter(ground_.level, starts.back()));
  return startOf(std::make_shared<const Premise>(ground_.level, std::move(starts)), weave.strands(),
                 true);
}

void Solver::Search::planRound() {
  const std::size_t expedition = mostDeserving();
  progress.loops = static_cast<int>(expedition) + 1;
  progress.mostLoops = std::max(progress.mostLoops, progress.loops);
  // The first rounds are small, so that a level that is slow to simulate soon has some news.
  roundSize_ = std::min(roundSize_ + 1, kOutingsInARound);
  for (std::size_t index = 0; index < roundSize_; ++index) {
    const bool builds = expedition > 0 && dice_.percent(kOdds.buildOnFewerLoops);
    Archive::Lead lead = builds ? withAnotherLoop(expeditions_[expedition - 1].draw(dice_))
                                : expeditions_[expedition].draw(dice_);
    orders_.push_back({expedition, std::move(lead), dice_.roll()});
  }
}

void Solver::Search::learnFromRound() {
  std::vector<Tape> win;
  for (std::size_t index = 0; index < orders_.size(); ++index) {
    Findings& findings = outings_[index].findings();
    for (const Sighting& sighting : findings.sightings) {
      if (sighting.moment && sighting.sight.grain == Grain::first) {
        footprints.add(sighting.moment->weave.last());
      }
    }
    progress.reachedCore = footprints.reachedCore();
    const std::size_t which = orders_[index].expedition;
    progress.states +=
        expeditions_[which].learn(findings, which > 0 ? &expeditions_[which - 1] : nullptr);
    progress.effort += findings.effort;
    if (findings.sequel) {
      std::vector<World> starts = findings.sequel->premise->starts;
      starts.push_back(std::move(findings.sequel->start));
      welcome(std::move(starts), findings.sequel->strands);
    }
    if (win.empty()) {
      win = std::move(findings.win);
    }
  }
  orders_.clear();
  ordersDone_ = 0;
  if (!win.empty()) {
    keepWin(std::move(win));
  }
  renew();
}

void Solver::Search::keepWin(std::vector<Tape> tapes) {
  const RunResult run = runTapes(ground_.level, seed_, tapes, {.explain = false});
  if (run.outcome != Outcome::won) {
    return;
  }
  tapes.resize(indexOf(run.loop) + 1);
  solution = tapes;
  expeditions_.resize(std::min(expeditions_.size(), tapes.size() - 1));
  effortAtWin_ = progress.effort;
  // A self may have been no help.
  for (std::size_t spare = 0; spare < tapes.size() && solution.size() == tapes.size(); ++spare) {
    std::vector<Tape> fewer = tapes;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spare));
    keepWin(std::move(fewer));
  }
}

void Solver::Search::renew() {
  std::size_t bytes = 0;
  for (Expedition& expedition : expeditions_) {
    if (expedition.isSpent()) {
      expedition.startAfresh();
    }
    bytes += expedition.archive().bytes();
  }
  if (bytes > kMostBytes) {
    const auto size = [](const Expedition& expedition) { return expedition.archive().bytes(); };
    std::ranges::max_element(expeditions_, {}, size)->startAfresh();
  }
}

bool Solver::Search::finished() const {
  constexpr std::int64_t kSecondThoughts = 4'000'000;
  return std::ranges::all_of(expeditions_, &Expedition::exhausted) ||
         (!solution.empty() && progress.effort > effortAtWin_ * 2 + kSecondThoughts);
}

bool Solver::Search::work(std::int64_t effort, const Crew& crew) {
  while (effort > 0 && !finished()) {
    if (orders_.empty()) {
      planRound();
    }
    const std::size_t first = ordersDone_;
    const auto carryOut = [&](std::size_t job) {
      const Order& order = orders_[first + job];
      outings_[first + job].go(expeditions_[order.expedition].archive(), order.lead, order.seed);
    };
    if (crew) {
      const auto affordable = static_cast<std::size_t>(
          std::min<std::int64_t>(effort / outingEffort_ + 1, kOutingsInARound));
      ordersDone_ = std::min(orders_.size(), first + affordable);
      crew(ordersDone_ - first, carryOut);
    } else {
      carryOut(0);
      ++ordersDone_;
    }
    for (std::size_t index = first; index < ordersDone_; ++index) {
      effort -= outings_[index].findings().effort;
      outingEffort_ = (outingEffort_ * 7 + outings_[index].findings().effort) / 8 + 1;
    }
    if (ordersDone_ == orders_.size()) {
      learnFromRound();
    }
  }
  return !finished();
}

Solver::Solver(const Level& level, Seed seed, int maxLoops)
    : search_(std::make_unique<Search>(level, seed, maxLoops)) {}

Solver::~Solver() = default;

bool Solver::work(std::int64_t effort, const Crew& crew) { return search_->work(effort, crew); }

const SolverProgress& Solver::progress() const { return search_->progress; }

std::optional<Hindrance> Solver::hindrance() const { return search_->footprints.hindrance(); }

const std::vector<Tape>& Solver::solution() const { return search_->solution; }

}  // namespace yesterself
