#include "search/solver/ground.hpp"

#include <algorithm>
#include <cstdlib>

#include "sim/obstacles.hpp"
#include "sim/step.hpp"

namespace yesterself::solving {
namespace {

constexpr std::uint8_t kCurious = 4;
constexpr std::uint8_t kPromising = 10;
constexpr std::uint8_t kPlain = 30;  ///< What an author put there for the purpose.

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

/// Whether something here would be a step up to a floor, or to the core, that is out of reach.
bool isUnderALip(const Ground& ground, Tile tile) {
  constexpr int kHighestTower = 9;
  const Tile core = ground.level.core();
  for (int up = 1; up <= kHighestTower && !ground.at({tile.x, tile.y - up}).wall; ++up) {
    for (int side = -2; side <= 2 && up >= 3; ++side) {
      const Tile above{tile.x + side, tile.y - up};
      const Plot& plot = ground.at(above);
      if ((plot.floored && !plot.wall && up <= 5) || (above == core && std::abs(side) <= 1)) {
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
  if (plot.floored && isUnderALip(ground, tile)) {
    raiseBoth(kPromising);
  }
  if (plot.weighs || plot.launches) {
    raiseBoth(kPlain);
  }
  if (plot.mayBear || (level.cell(tile.x, tile.y + 1) & kBlockCell) != 0) {
    raiseBoth(kCurious);
  }
  if ((level.cell(tile.x, tile.y) & kZoneCell) != 0) {
    raiseBoth(kPromising);
  }
  if (!plot.floored || plot.deadly) {
    raise(plot.forLoad, kPromising);
  }
}

}  // namespace

Ground::Ground(const Level& searched)
    : level(searched), atlas(searched), carriesOver(searched.blueprint().keepsakes) {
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
        raise(plots[atlas.idOf({x, y})].forLoad, kPlain);
      }
    }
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
