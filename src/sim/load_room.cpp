#include "sim/load_room.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "sim/obstacles.hpp"
#include "sim/surface.hpp"

namespace yesterself {
namespace {

Box outlineAt(Point feet) { return boxAround(feet - Point{0_sub, kTile / 2}, kTile / 2); }

}  // namespace

bool touchesLoad(const World& world, Point spot) {
  return std::ranges::any_of(world.loads, [outline = outlineAt(spot)](const Load& load) {
    return load.place == Load::Place::loose && overlap(boxOf(load.body), outline);
  });
}

std::optional<Point> topOfStack(const Level& level, const World& world, Point spot) {
  const bool solid = loadsAreSolid(level.rules());
  const Obstacles walls{level, world, {}, outlineAt(spot)};
  for (Point feet = spot; !walls.block(outlineAt(feet));) {
    Subpixels top = feet.y;
    for (const Load& load : world.loads) {
      const bool inTheWay =
          solid ? load.place == Load::Place::loose : isLooseCrate(load) && bearsWeight(load.body);
      if (inTheWay && overlap(boxOf(load.body), outlineAt(feet))) {
        top = std::min(top, boxOf(load.body).top);
      }
    }
    if (top == feet.y) {
      return feet;
    }
    feet.y = top;
  }
  return solid ? std::nullopt : std::optional{spot};
}

std::optional<Point> nearestRoom(const Level& level, const World& world, Point spot,
                                 Facing facing) {
  if (const std::optional<Point> top = topOfStack(level, world, spot)) {
    return top;
  }
  const Obstacles walls{level, world, {}, outlineAt(spot)};
  const Tile start{columnAt(spot.x, facing), tileIndex(spot.y - kTile / 2)};
  const int way = sign(facing);
  std::set<Tile> seen{start};
  for (std::deque<Tile> queue{start}; !queue.empty(); queue.pop_front()) {
    const Tile tile = queue.front();
    // A wall that was blasted in the loop before is back, and the way out is through it.
    const bool buried = static_cast<bool>(walls.at(tile.x, tile.y));
    if (!buried && !touchesLoad(world, floorOf(tile))) {
      return floorOf(tile);
    }
    for (const Tile next : {Tile{tile.x + way, tile.y}, Tile{tile.x - way, tile.y},
                            Tile{tile.x, tile.y - 1}, Tile{tile.x, tile.y + 1}}) {
      if (level.map().contains(next) && (buried || !walls.at(next.x, next.y)) &&
          seen.insert(next).second) {
        queue.push_back(next);
      }
    }
  }
  return std::nullopt;
}

}  // namespace yesterself
