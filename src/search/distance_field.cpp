#include "search/distance_field.hpp"

#include <deque>

namespace yesterself {
namespace {

constexpr Ticks kTileAcross{9};
constexpr Ticks kTileUpOrDown{4};
constexpr Ticks kWalledOff = 60_seconds;

}  // namespace

DistanceField::DistanceField(const Level& level, Tile target)
    : width_(level.map().width()),
      times_(static_cast<std::size_t>(width_) * level.map().height(), kWalledOff) {
  std::deque<Tile> changed;
  const auto offer = [&](Tile tile, Ticks time) {
    if ((level.cell(tile.x, tile.y) & kWallCell) == 0 && time < from(tile)) {
      times_[static_cast<std::size_t>(tile.y) * width_ + tile.x] = time;
      changed.push_back(tile);
    }
  };
  offer(target, 0_ticks);
  for (; !changed.empty(); changed.pop_front()) {
    const Tile tile = changed.front();
    for (const int way : {-1, 1}) {
      offer({tile.x + way, tile.y}, from(tile) + kTileAcross);
      offer({tile.x, tile.y + way}, from(tile) + kTileUpOrDown);
    }
  }
}

Ticks DistanceField::from(Tile tile) const {
  return times_.empty() ? 0_ticks : times_[static_cast<std::size_t>(tile.y) * width_ + tile.x];
}

}  // namespace yesterself
