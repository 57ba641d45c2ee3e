#include "search/errand_search.hpp"

#include <algorithm>
#include <utility>

#include "search/situation.hpp"
#include "sim/hasher.hpp"
#include "sim/reach.hpp"

namespace yesterself {
namespace {

constexpr std::int64_t kFloodEffort = 600'000;
/// Past this nothing more is queued. With the allocator's own share it stays under 1 GB.
constexpr std::size_t kMostBytes = std::size_t{400} << 20U;
constexpr std::size_t kMostPairedFacts = 24;
constexpr std::size_t kSetEntryBytes = 40;

/// Before the core is taken, one more than the number of selves. After, the number of the
/// youngest that is not yet in the pod, since the old must wait for the young.
int stageOf(const Level& level, const World& world) {
  int stage = static_cast<int>(world.selves.size());
  if (!world.coreHolder) {
    return stage + 1;
  }
  const auto back = [&](SelfId id) {
    return world.self(id).presence == Presence::home || inPod(level, world, id);
  };
  while (stage > 0 && back(static_cast<SelfId>(stage - 1))) {
    --stage;
  }
  return stage;
}

bool allInPod(const Level& level, const Arrangement& arrangement) {
  return std::ranges::all_of(arrangement.worlds(), [&](const World& world) {
    return inPod(level, arrangement.last(), world.liveId());
  });
}

}  // namespace

Territory::Territory(const Level& searched, Seed withSeed)
    : level(searched),
      seed(withSeed),
      spots(level),
      toCore(level, level.core()),
      toPod(level, level.pod()),
      steady(level.all<Mover>().empty() && level.all<Crawler>().empty() &&
             level.all<Cannon>().empty() && level.all<Timer>().empty() &&
             level.all<Button>().empty() && level.all<Beacon>().empty() &&
             level.all<Bomb>().empty()) {}

ErrandSearch::ErrandSearch(Territory& territory, Arrangement start)
    : territory_(territory), loops_(static_cast<int>(start.tapes().size())) {
  offer(std::move(start), std::nullopt);
}

void ErrandSearch::work(std::int64_t ticks, const Homecoming& onHome) {
  if (!flood_) {
    beginTurn(onHome);
    return;
  }
  const std::int64_t before = flood_->ticksTaken();
  const bool more = flood_->work(ticks);
  ticksTaken_ += flood_->ticksTaken() - before;
  if (!more) {
    endFlood(onHome);
  }
}

std::optional<std::uint64_t> ErrandSearch::tripKey() const {
  const World& world = turn_.from->worlds()[turn_.loop];
  const auto elders = turn_.from->tapes().first(indexOf(world.liveId()));
  if (!territory_.steady || eldersWillAct(elders, world)) {
    return std::nullopt;
  }
  Hasher hasher;
  hasher.add(&world == &turn_.from->last(), world.coreHolder, world.live().body.feet.x,
             world.live().body.feet.y);
  for (const std::uint64_t fact : factsOf(territory_.level, world)) {
    hasher.add(fact);
  }
  for (const Platform& platform : world.platforms) {
    hasher.add(platform.progress);
  }
  return hasher.value();
}

void ErrandSearch::beginTurn(const Homecoming& onHome) {
  turn_ = std::move(turns_.extract(turns_.begin()).mapped());
  if (turn_.from.use_count() == 1) {
    territory_.bytes -= turn_.from->bytes();
  }
  offerHop();
  const std::optional<std::uint64_t> key = tripKey();
  if (key && territory_.knownTrips.contains(*key)) {
    takeTrips(territory_.knownTrips[*key], onHome);
    return;
  }
  const World& world = turn_.from->worlds()[turn_.loop];
  errands_ = errandsFor(territory_.level, territory_.spots, world, &world == &turn_.from->last());
  std::vector<Goal> goals(errands_.size());
  std::ranges::transform(errands_, goals.begin(), &Errand::goal);
  flood_.emplace(territory_.level, turn_.from->tapes().first(indexOf(world.liveId())), world,
                 std::move(goals), RouteOptions{.effort = kFloodEffort});
}

void ErrandSearch::endFlood(const Homecoming& onHome) {
  std::vector<Territory::Trip> trips;
  std::size_t bytes = 0;
  for (std::size_t index = 0; index < errands_.size(); ++index) {
    if (std::optional<Route> keys = flood_->routeTo(index)) {
      const Route& deed = errands_[index].deed;
      keys->insert(keys->end(), deed.begin(), deed.end());
      // Two idle ticks let signals settle, and part this errand's keys from the next one's.
      keys->resize(keys->size() + 2);
      bytes += keys->capacity() * sizeof(Input);
      trips.push_back({std::move(*keys), !deed.empty() || index == 0});
    }
  }
  flood_.reset();
  takeTrips(trips, onHome);
  if (const auto key = tripKey(); key && territory_.bytes < kMostBytes / 2) {
    territory_.bytes += bytes;
    territory_.knownTrips[*key] = std::move(trips);
  }
}

void ErrandSearch::takeTrips(const std::vector<Territory::Trip>& trips, const Homecoming& onHome) {
  for (const Territory::Trip& trip : trips) {
    Arrangement next = *turn_.from;
    next.write(turn_.loop, trip.keys);
    ticksTaken_ += std::ssize(trip.keys) * std::ssize(next.worlds());
    if (!next.catchUp(territory_.level)) {
      continue;
    }
    const bool home = allInPod(territory_.level, next);
    std::vector<Tape> tapes = home ? next.warpedTapes() : std::vector<Tape>{};
    if (offer(std::move(next), trip.acts ? std::nullopt : std::optional{turn_.loop}) && home) {
      onHome(std::move(tapes));
    }
  }
}

/// A self with a rider jumps, and the rider gets its turn while that is still to happen.
void ErrandSearch::offerHop() {
  const auto self = static_cast<std::uint16_t>(turn_.from->worlds()[turn_.loop].liveId());
  const bool ridden = std::ranges::any_of(turn_.from->last().selves, [&](const Self& rider) {
    return rider.body.footing == Footing{Footing::On::head, self};
  });
  if (ridden && !turn_.from->pending()) {
    Arrangement next = *turn_.from;
    next.write(turn_.loop, hop());
    offer(std::move(next), turn_.loop);
  }
}

int ErrandSearch::noveltyOf(const std::vector<std::uint64_t>& facts, int stage) {
  const std::size_t before = met_.size();
  int novelty = 3;
  const std::size_t paired = std::min(facts.size(), kMostPairedFacts);
  for (std::size_t first = 0; first < facts.size(); ++first) {
    if (met_.insert(Hasher{}.add(stage, facts[first]).value()).second) {
      novelty = 1;
    }
    for (std::size_t second = first + 1; second < paired; ++second) {
      if (met_.insert(Hasher{}.add(stage, facts[first], facts[second]).value()).second) {
        novelty = std::min(novelty, 2);
      }
    }
  }
  territory_.bytes += (met_.size() - before + 1) * kSetEntryBytes;
  return novelty;
}

bool ErrandSearch::offer(Arrangement arrangement, std::optional<std::size_t> resting) {
  const World& world = arrangement.last();
  const int stage = stageOf(territory_.level, world);
  std::vector<std::uint64_t> facts = factsOf(territory_.level, world);
  if (arrangement.pending()) {
    facts.push_back(Hasher{}.add(facts[indexOf(world.liveId())], resting).value());
  }
  Hasher whole;
  for (const std::uint64_t fact : facts) {
    whole.add(fact);
  }
  if (territory_.bytes > kMostBytes || !seen_.insert(whole.add(stage).value()).second) {
    return false;
  }
  reachedCore_ = reachedCore_ || world.coreHolder;
  const Self& leader = world.selves[std::clamp(stage, 1, loops_) - 1];
  const DistanceField& compass = world.coreHolder ? territory_.toPod : territory_.toCore;
  const Rank rank{noveltyOf(facts, stage), stage, compass.from(tileOf(leader.body)),
                  turn_.depth + 1};
  const auto shared = std::make_shared<const Arrangement>(std::move(arrangement));
  for (std::size_t loop = shared->worlds().size(); loop-- > 0;) {
    if (loop != resting && (!shared->pending() || loop > resting)) {
      turns_.emplace(rank, Turn{shared, loop, turn_.depth + 1});
    }
  }
  territory_.bytes += shared.use_count() > 1 ? shared->bytes() : 0;
  return true;
}

}  // namespace yesterself
