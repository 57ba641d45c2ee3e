#include "sim/reach.hpp"

#include <algorithm>
#include <tuple>

#include "sim/load_room.hpp"
#include "sim/obstacles.hpp"

namespace yesterself {
namespace {

/// Clear along two sides of the rectangle between them, so that a corner is no obstacle.
bool noWallBetween(const Level& level, const World& world, SelfId id, Point to) {
  const Point from = centreOf(world.self(id).body);
  const auto via = [&](Point corner) {
    return clearLine(level, world, id, from, corner) && clearLine(level, world, id, corner, to);
  };
  return via({to.x, from.y}) || via({from.x, to.y});
}

/// Keeps the nearest of the things offered that is in reach: on a tie the one faced, then the
/// first.
template <class Id>
class Nearest {
 public:
  Nearest(const Level& level, const World& world, SelfId self)
      : level_(level), world_(world), self_(self) {}

  void offer(Id id, Point centre) {
    const Self& self = world_.self(self_);
    const Point offset = centre - centreOf(self.body);
    if (abs(offset.x) > kTuning.reachSideways || abs(offset.y) > kTuning.reachUpright) {
      return;
    }
    const Rank rank{squaredLength(offset), sign(offset.x) != sign(self.facing), id};
    if ((!best_ || rank < *best_) && noWallBetween(level_, world_, self_, centre)) {
      best_ = rank;
    }
  }

  std::optional<Id> found() const {
    return best_ ? std::optional{std::get<Id>(*best_)} : std::nullopt;
  }

 private:
  using Rank = std::tuple<std::int64_t, bool, Id>;
  const Level& level_;
  const World& world_;
  SelfId self_;
  std::optional<Rank> best_;
};

bool stoodOn(const World& world, std::size_t load) {
  const Footing crate{Footing::On::crate, static_cast<std::uint16_t>(load)};
  return std::ranges::any_of(world.selves, [&](const Self& self) {
    return self.presence == Presence::out && self.body.footing == crate;
  });
}

}  // namespace

bool inPod(const Level& level, const World& world, SelfId id) {
  const Point pod = centreOf(level.pod());
  const Point offset = pod - centreOf(world.self(id).body);
  return abs(offset.x) <= kTuning.podReachSideways && offset.y >= -kTile / 2 &&
         offset.y <= kTuning.podReachAbove && noWallBetween(level, world, id, pod);
}

std::optional<ThingId> switchInReach(const Level& level, const World& world, SelfId id) {
  Nearest<ThingId> nearest{level, world, id};
  for (const ThingId thing : level.switches()) {
    nearest.offer(thing, centreOf(level.area(thing)));
  }
  return nearest.found();
}

std::optional<LoadId> loadInReach(const Level& level, const World& world, SelfId id) {
  const Self& self = world.self(id);
  if (self.carrying || !self.body.footing) {
    return std::nullopt;
  }
  Nearest<LoadId> nearest{level, world, id};
  for (std::size_t index = 0; index < world.loads.size(); ++index) {
    if (world.loads[index].place == Load::Place::loose && !stoodOn(world, index)) {
      nearest.offer(static_cast<LoadId>(index), centreOf(world.loads[index].body));
    }
  }
  return nearest.found();
}

std::optional<Point> dropSpot(const Level& level, const World& world, SelfId id) {
  const Self& self = world.self(id);
  const Box box = boxOf(self.body);
  const int own = columnAt(self.body.feet.x, self.facing);
  const int faced = own + sign(self.facing);
  const bool walled =
      Obstacles{level, world}.block({tileEdge(faced), box.top, tileEdge(faced + 1), box.bottom});
  const std::optional<Point> ahead =
      walled ? std::nullopt : topOfStack(level, world, {tileMiddle(faced), box.bottom});
  return ahead ? ahead : topOfStack(level, world, {tileMiddle(own), box.bottom});
}

std::optional<Point> throwSpot(const Level& level, const World& world, SelfId id) {
  // From the middle of the tile, so that a throw needs no exact footwork.
  const Self& self = world.self(id);
  const Point spot{tileMiddle(columnAt(self.body.feet.x, self.facing)), self.body.feet.y};
  return loadsAreSolid(level.rules()) ? topOfStack(level, world, spot) : spot;
}

bool clearLine(const Level& level, const World& world, SelfId id, Point from, Point to) {
  // Overlapping probes along the line, so that it cannot thread the point where two walls meet.
  constexpr Subpixels kProbe = 1_px;
  const Obstacles walls{level, world, id, boxOf(world.self(id).body)};
  const Point line = to - from;
  const int probes = std::max(abs(line.x), abs(line.y)) / (kProbe * 2) + 1;
  for (int probe = 1; probe <= probes; ++probe) {
    const Point along{scaled(line.x, probe, probes), scaled(line.y, probe, probes)};
    if (walls.block(boxAround(from + along, kProbe))) {
      return false;
    }
  }
  return true;
}

}  // namespace yesterself
