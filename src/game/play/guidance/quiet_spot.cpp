#include "game/play/guidance/quiet_spot.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace yesterself {
namespace {

constexpr int kClutterColumns = 96;
constexpr int kClutterRows = 48;

// What it costs to hide a cell. Going one cell further from the wanted place costs 1.
constexpr float kHiddenThing = 60;
constexpr float kHiddenRoute = 4;

/// How much there is to see in each cell of a part of the screen.
class Clutter {
 public:
  explicit Clutter(const Rect& bounds)
      : bounds_(bounds), cell_{bounds.w / kClutterColumns, bounds.h / kClutterRows} {}

  void add(const Rect& area, float cost) {
    const Rect shown = intersection(area, bounds_).moved(Vec2{} - bounds_.corner());
    if (shown.empty()) {
      return;
    }
    const int lastRow = std::min(kClutterRows, ceilInt(shown.bottom() / cell_.y));
    const int lastColumn = std::min(kClutterColumns, ceilInt(shown.right() / cell_.x));
    for (int row = floorInt(shown.y / cell_.y); row < lastRow; ++row) {
      for (int column = floorInt(shown.x / cell_.x); column < lastColumn; ++column) {
        at(column + 1, row + 1) = std::max(at(column + 1, row + 1), cost);
      }
    }
  }

  /// Spends the costs: each cell becomes the sum of all those above it and to its left.
  Rect cheapest(Vec2 size, Vec2 near) && {
    for (int row = 1; row <= kClutterRows; ++row) {
      for (int column = 1; column <= kClutterColumns; ++column) {
        at(column, row) += at(column - 1, row) + at(column, row - 1) - at(column - 1, row - 1);
      }
    }
    const int wide = std::min(kClutterColumns, ceilInt(size.x / cell_.x));
    const int high = std::min(kClutterRows, ceilInt(size.y / cell_.y));
    Rect best;
    float least = std::numeric_limits<float>::max();
    for (int y = 0; y + high <= kClutterRows; ++y) {
      for (int x = 0; x + wide <= kClutterColumns; ++x) {
        const Vec2 middle = vec2(2 * x + wide, 2 * y + high) / 2;
        const Vec2 centre = bounds_.corner() + Vec2{middle.x * cell_.x, middle.y * cell_.y};
        const float cost = at(x + wide, y + high) - at(x, y + high) - at(x + wide, y) + at(x, y) +
                           lengthOf(centre - near) / cell_.x;
        if (cost < least) {
          least = cost;
          best = rectAround(centre, size.x, size.y);
        }
      }
    }
    return best;
  }

 private:
  float& at(int column, int row) { return costs_[row * (kClutterColumns + 1) + column]; }

  Rect bounds_;
  Vec2 cell_;
  std::vector<float> costs_ =
      std::vector<float>(std::size_t{kClutterColumns + 1} * (kClutterRows + 1));
};

void addTerrain(Clutter& clutter, const TileMap& map, const Camera& camera) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const Terrain here = map.at({x, y});
      const Terrain under = map.at({x, y + 1});
      if (here != Terrain::wall && here != Terrain::empty) {
        clutter.add(camera.toScreen(boxOf(Tile{x, y})), kHiddenThing);
      } else if (here == Terrain::empty && (under == Terrain::wall || under == Terrain::ledge)) {
        // Selves run and jump here, and the floor's lit edge shows where.
        Box route = boxOf(Tile{x, y - 1}, {Tiles{1}, Tiles{2}});
        route.bottom += kTile / 4;
        clutter.add(camera.toScreen(route), kHiddenRoute);
      }
    }
  }
}

}  // namespace

Rect quietSpot(const Level& level, const World& world, const Camera& camera, const Rect& bounds,
               Vec2 size, Vec2 near) {
  Clutter clutter(bounds);
  const auto keepClear = [&](const Box& box) {
    clutter.add(camera.toScreen(grown(box, kTile / 2)), kHiddenThing);
  };
  addTerrain(clutter, level.map(), camera);
  keepClear(boxOf(Tile{level.pod().x - 1, level.pod().y - 2}, {Tiles{3}, Tiles{3}}));
  keepClear(boxOf(level.core()));
  for (const Thing& thing : level.things()) {
    // A signal's symbol is drawn in the tile above or below.
    const Box box = boxOf(thing);
    keepClear({box.left, box.top - kTile / 2, box.right, box.bottom + kTile / 2});
  }
  for (const Platform& platform : world.platforms) {
    keepClear({platform.corner.x, platform.corner.y, platform.corner.x + platform.width,
               platform.corner.y});
  }
  for (const Load& load : world.loads) {
    keepClear(boxOf(load.body));
  }
  for (const CrawlerState& crawler : world.crawlers) {
    keepClear(boxOf(crawler.body));
  }
  for (const Self& self : world.selves) {
    keepClear(grown(boxOf(self.body), kTile / 2));
  }
  // The prompt for what the live self can do lies in the floor beneath it.
  const Point feet = world.live().body.feet;
  keepClear({feet.x - kTile * 2, feet.y, feet.x + kTile * 2, feet.y + kTile});
  return std::move(clutter).cheapest(size, near);
}

}  // namespace yesterself
