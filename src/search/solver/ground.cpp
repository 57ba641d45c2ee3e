#include "search/solver/ground.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "sim/obstacles.hpp"
#include "sim/step.hpp"

namespace yesterself::solving {
namespace {

constexpr std::uint8_t kCurious = 4;
constexpr std::uint8_t kPromising = 10;

void raise(std::uint8_t& worth, std::uint8_t to) { worth = std::max(worth, to); }

Plot plotOf(const Level& level, const Atlas& atlas, Tile tile) {
  constexpr Cell kChanging = kBarrierCell | kCrackedCell;
  const Cell cell = level.cell(tile.x, tile.y);
  return {.wall = (cell & (kWallCell | kBlockCell)) != 0,
          .floored = atlas.hasFloor(tile),
          .ladder = (cell & kLadderCell) != 0,
          .deadly = (cell & kSpikesCell) != 0,
          .launches = atlas.launches(tile),
          .weighs = (cell & kWeighingCell) != 0,
          .mayShut = (cell & kChanging) != 0,
          .mayBear = (level.cell(tile.x, tile.y + 1) & kChanging) != 0};
}

/// Whether a tower here could reach a core that no floor is under.
bool isUnderTheCore(const Ground& ground, Tile tile) {
  constexpr int kHighestTower = 9;
  const Tile core = ground.level.core();
  const int up = tile.y - core.y;
  return !ground.at(core).floored && up >= 3 && up <= kHighestTower &&
         std::abs(core.x - tile.x) <= kFarthestFromATower;
}

/// Whether something here would be a step up to a floor that is out of reach.
bool isUnderALip(const Ground& ground, Tile tile) {
  constexpr int kHighestLip = 5;
  for (int up = 1; up <= kHighestLip && !ground.at({tile.x, tile.y - up}).wall; ++up) {
    for (int side = -2; side <= 2 && up >= 3; ++side) {
      if (const Plot& plot = ground.at({tile.x + side, tile.y - up}); plot.floored && !plot.wall) {
        return true;
      }
    }
  }
  return false;
}

void appraise(const Ground& ground, Tile tile, Plot& plot) {
  const Level& level = ground.level;
  const auto raiseBoth = [&](std::uint8_t to) {
    raise(plot.forSelf, to);
    raise(plot.forLoad, to);
  };
  for (const int way : {-1, 1}) {
    const Plot& beside = ground.at({tile.x + way, tile.y});
    if (plot.floored && (beside.wall || !beside.floored || beside.deadly || beside.weighs)) {
      raiseBoth(kCurious);
    }
    if (beside.mayShut) {
      raiseBoth(kPromising);
    }
  }
  plot.underALip = isUnderALip(ground, tile) || isUnderTheCore(ground, tile);
  if (plot.underALip) {
    raiseBoth(plot.floored ? kPromising : kCurious);
  }
  if (plot.floored && isUnderTheCore(ground, tile)) {
    raise(plot.forSelf, kWorthOfAFitting);
  }
  if (plot.weighs || plot.launches) {
    raiseBoth(kWorthOfAFitting);
  }
  if (plot.mayBear || (level.cell(tile.x, tile.y + 1) & kBlockCell) != 0) {
    raiseBoth(kCurious);
  }
  if ((level.cell(tile.x, tile.y) & kZoneCell) != 0) {
    raiseBoth(kPromising);
  }
  for (int near = 0; near < 9 && level.has(kCrackedCell); ++near) {
    if ((level.cell(tile.x + near % 3 - 1, tile.y + near / 3 - 1) & kCrackedCell) != 0) {
      raise(plot.forLoad, kWorthOfAFitting);
      plot.byCracks = true;
    }
  }
  if (!plot.floored || plot.deadly) {
    raise(plot.forLoad, kPromising);
  }
}

/// The plots to its left and above it must have been joined already.
void join(const Ground& ground, Tile tile, Plot& plot) {
  constexpr int kWidestSpot = 3;
  const TileId id = ground.atlas.idOf(tile);
  const Plot& left = ground.at({tile.x - 1, tile.y});
  const Plot& above = ground.at({tile.x, tile.y - 1});
  const auto traits = [](const Plot& of) {
    return std::tuple{of.wall, of.floored, of.deadly, of.weighs, of.mayShut, of.mayBear};
  };
  plot.stretch = plot.spot = id;
  if (plot.ladder && above.ladder && !plot.floored && !above.floored) {
    plot.stretch = above.stretch;
    plot.spot = above.spot;
  } else if (traits(plot) == traits(left)) {
    plot.stretch = left.stretch;
    const bool alike = plot.forSelf == left.forSelf && plot.forLoad == left.forLoad;
    plot.spot = alike && id - left.spot < kWidestSpot ? left.spot : id;
  }
}

}  // namespace

Ground::Ground(const Level& searched)
    : level(searched),
      atlas(searched),
      toCore(searched, searched.core()),
      toPod(searched, searched.pod()),
      carriesOver(searched.blueprint().keepsakes || !searched.all<Hourglass>().empty()) {
  for (std::size_t id = 0; id < atlas.size(); ++id) {
    plots.push_back(plotOf(level, atlas, atlas.tileOf(static_cast<TileId>(id))));
  }
  for (std::size_t id = 0; id < atlas.size(); ++id) {
    if (!plots[id].wall) {
      appraise(*this, atlas.tileOf(static_cast<TileId>(id)), plots[id]);
    }
  }
  const World start = firstLoop(level, 0);
  for (const ThingId laser : level.all<Laser>()) {
    const Box beam = beamOf(level, start, laser);
    for (int y = rowsOf(beam).first; y <= rowsOf(beam).last; ++y) {
      for (int x = columnsOf(beam).first; x <= columnsOf(beam).last; ++x) {
        raise(plots[atlas.idOf({x, y})].forLoad, kWorthOfAFitting);
      }
    }
  }
  for (std::size_t id = 0; id < atlas.size(); ++id) {
    join(*this, atlas.tileOf(static_cast<TileId>(id)), plots[id]);
  }
  level.forEach([&]<class K>(const K& thing, ThingId id) {
    if constexpr (Clickable<K>) {
      clickable.push_back(id);
    }
    if constexpr (requires { thing.timeless; }) {
      carriesOver = carriesOver || thing.timeless;
    }
  });
}

}  // namespace yesterself::solving
