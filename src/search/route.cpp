#include "search/route.hpp"

#include <algorithm>
#include <utility>

#include "search/move_choice.hpp"
#include "search/situation.hpp"
#include "timeline/keyframes.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kOpenBytes = std::size_t{64} << 20U;

Tile liveTile(const World& world) { return tileOf(world.live().body); }

}  // namespace

RouteSearch::RouteSearch(const Level& level, std::span<const Tape> elders, World world,
                         std::vector<Goal> goals, RouteOptions options)
    : level_(level),
      elders_(elders.begin(), elders.end()),
      options_(std::move(options)),
      goals_(std::move(goals)),
      start_{std::move(world)},
      pilot_(level, elders_, options_.avoiding),
      openLimit_(kOpenBytes / bytesOf(start_.world)),
      arrivals_(goals_.size()),
      nearest_(liveTile(start_.world)) {
  if (goals_.size() == 1 && goals_[0].tile) {
    compass_ = {level, *goals_[0].tile};
  }
  if (!start_.world.failure && start_.world.live().presence == Presence::out) {
    offer(start_, {}, 0_ticks);
  }
}

bool RouteSearch::done() const {
  return open_.empty() || ticksTaken() >= options_.effort ||
         std::ranges::count(arrivals_, std::optional<std::size_t>{}) == 0;
}

bool RouteSearch::work(std::int64_t ticks) {
  const std::int64_t until = ticksTaken() + ticks;
  while (!done() && ticksTaken() < until) {
    const Open open = std::move(open_.extract(open_.begin()).mapped());
    if (leastCost_[open.situation] == open.cost) {
      expand(open);
    }
  }
  return !done();
}

void RouteSearch::finish() { work(options_.effort); }

void RouteSearch::expand(const Open& open) {
  const World& world = open.stance.world;
  if (isStill(world.live())) {
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (!arrivals_[goal] && goals_[goal].reached(world)) {
        arrivals_[goal] = open.node;
      }
    }
    if (compass_.from(liveTile(world)) < compass_.from(nearest_)) {
      nearest_ = liveTile(world);
    }
  }
  Stance next;
  for (const Move& move : movesFrom(level_, open.stance, options_.avoiding)) {
    next = open.stance;
    if (pilot_.perform(next, move)) {
      const Ticks cost =
          open.cost + (next.world.tick - world.tick) + reluctanceFor(move, world.live());
      offer(next, {open.node, move}, cost);
    }
  }
}

void RouteSearch::offer(const Stance& stance, Node node, Ticks cost) {
  const std::uint64_t situation = situationOf(level_, elders_, stance.world);
  const auto [known, isNew] = leastCost_.try_emplace(situation, cost);
  if (!isNew && known->second <= cost) {
    return;
  }
  known->second = cost;
  open_.emplace(cost + compass_.from(liveTile(stance.world)),
                Open{stance, nodes_.size(), cost, situation});
  nodes_.push_back(node);
  if (open_.size() > openLimit_) {
    open_.erase(std::prev(open_.end()));
  }
}

std::optional<Route> RouteSearch::routeTo(std::size_t goal) {
  if (!arrivals_[goal]) {
    return std::nullopt;
  }
  std::vector<Move> moves;
  for (std::size_t node = *arrivals_[goal]; node != 0; node = nodes_[node].parent) {
    moves.push_back(nodes_[node].move);
  }
  Route route;
  Stance stance = start_;
  std::ranges::reverse(moves);
  for (const auto& move : moves) {
    pilot_.perform(stance, move, &route);
  }
  return route;
}

}  // namespace yesterself
