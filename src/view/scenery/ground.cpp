#include "view/scenery/ground.hpp"

#include <algorithm>

namespace yesterself {
namespace {

constexpr int kDeepestPit = 3;
/// The shade of a face that only the sky lights.
constexpr int kOpenShade = 2;
/// Air is under cover if it is no higher than this: below the roof, and below another floor.
constexpr int kHighestPassage = 2;
constexpr int kHighestCellar = 4;
constexpr int kNarrowestCover = 4;

bool isFloorRow(const TileMap& map, int y, float width) {
  int air = 0;
  for (int x = 0; x < map.width(); ++x) {
    air += map.at({x, y}) == Terrain::wall || map.at({x, y}) == Terrain::spikes ? 0 : 1;
  }
  return static_cast<float>(air) >= 0.4F * width;
}

}  // namespace

Rect openAreaOf(const TileMap& map) {
  Tile least{map.width(), map.height()};
  Tile most;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (map.at({x, y}) != Terrain::wall) {
        least = {std::min(least.x, x), std::min(least.y, y)};
        most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
      }
    }
  }
  return rectBetween(vec2(least.x, least.y), vec2(most.x, most.y));
}

int horizonOf(const TileMap& map) {
  const Rect open = openAreaOf(map);
  const int bottom = nearestInt(open.bottom());
  for (int y = bottom - 1; y >= bottom - 1 - kDeepestPit; --y) {
    if (isFloorRow(map, y, open.w)) {
      return y + 1;
    }
  }
  return bottom;
}

Ground::Ground(const TileMap& map)
    : width_(map.width() + 2 * kMargin),
      height_(map.height() + 2 * kMargin),
      shade_(static_cast<std::size_t>(width_) * height_, kDeepestShade),
      indoors_(shade_.size()) {
  findShade(map);
  findCover(map);
  dropNarrowCover(map);
}

bool Ground::holds(Tile tile) const {
  return tile.x >= -kMargin && tile.y >= -kMargin && tile.x < width_ - kMargin &&
         tile.y < height_ - kMargin;
}

std::size_t Ground::offset(Tile tile) const {
  return static_cast<std::size_t>(tile.y + kMargin) * width_ + tile.x + kMargin;
}

int Ground::shadeAt(Tile corner) const {
  return holds(corner) ? shade_[offset(corner)] : kDeepestShade;
}

bool Ground::indoors(Tile tile) const { return holds(tile) && indoors_[offset(tile)] != 0; }

void Ground::findShade(const TileMap& map) {
  const std::size_t row = width_;
  const auto lift = [this](std::size_t at, int to) {
    shade_[at] = static_cast<std::uint8_t>(std::min<int>(shade_[at], to));
  };
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (map.at({x, y}) != Terrain::wall) {
        // Light falls from above, so a floor is brighter than a ceiling.
        const std::size_t at = offset({x, y});
        lift(at, kOpenShade + 1);
        lift(at + 1, kOpenShade + 1);
        lift(at + row, kOpenShade);
        lift(at + row + 1, kOpenShade);
      }
    }
  }
  for (std::size_t at = row; at < shade_.size(); ++at) {
    lift(at, std::min(shade_[at - 1], shade_[at - row]) + 2);
  }
  for (std::size_t at = shade_.size() - row; at-- > 0;) {
    lift(at, std::min(shade_[at + 1], shade_[at + row]) + 2);
  }
}

void Ground::findCover(const TileMap& map) {
  for (int x = 0; x < map.width(); ++x) {
    bool underAFloor = false;
    int top = 0;
    for (int y = 0; y <= map.height(); ++y) {
      if (map.at({x, y}) != Terrain::wall) {
        continue;
      }
      const bool low = y - top <= (underAFloor ? kHighestCellar : kHighestPassage);
      for (int air = top; low && air < y; ++air) {
        indoors_[offset({x, air})] = 1;
      }
      underAFloor = underAFloor || y > top;
      top = y + 1;
    }
  }
}

/// A sliver of back wall beside the open air would look like a post.
void Ground::dropNarrowCover(const TileMap& map) {
  const auto open = [&](int x, int y) {
    return map.at({x, y}) != Terrain::wall && !indoors({x, y});
  };
  const auto uncover = [&](int x, int y) {
    for (const int way : {-1, 1}) {
      for (int air = y + std::max(way, 0); indoors({x, air}); air += way) {
        indoors_[offset({x, air})] = 0;
      }
    }
  };
  const int horizon = horizonOf(map);
  for (int y = 0; y < horizon; ++y) {
    for (int left = 0; left < map.width(); ++left) {
      int right = left;
      while (indoors({right, y})) {
        ++right;
      }
      const bool narrow = right - left < kNarrowestCover && (open(left - 1, y) || open(right, y));
      for (int x = left; narrow && x < right; ++x) {
        uncover(x, y);
      }
      left = right;
    }
  }
  for (int y = horizon; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      indoors_[offset({x, y})] = map.at({x, y}) == Terrain::wall ? 0 : 1;
    }
  }
}

void Ground::light(Vec2 place, float reach) {
  constexpr float kMostLifted = 4.5F;
  for (int y = ceilInt(place.y - reach); y <= floorInt(place.y + reach); ++y) {
    for (int x = ceilInt(place.x - reach); x <= floorInt(place.x + reach); ++x) {
      const int lifted = nearestInt(kMostLifted * (1 - lengthOf(vec2(x, y) - place) / reach));
      if (lifted > 0 && holds({x, y})) {
        shade_[offset({x, y})] = static_cast<std::uint8_t>(std::max(0, shadeAt({x, y}) - lifted));
      }
    }
  }
}

}  // namespace yesterself
