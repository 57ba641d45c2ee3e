#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/units.hpp"

namespace yesterself {

/// A tile of the map, from the top left.
struct Tile {
  int x = 0;
  int y = 0;
  constexpr auto operator<=>(const Tile&) const = default;
};

struct TileSize {
  Tiles width{1};
  Tiles height{1};
  constexpr bool operator==(const TileSize&) const = default;
};

/// A place or a displacement. y grows downwards.
struct Point {
  Subpixels x;
  Subpixels y;
  constexpr bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Velocity {
  Speed x;
  Speed y;
  constexpr bool operator==(const Velocity&) const = default;
};

/// Holds its left and top edges but not its right and bottom ones.
struct Box {
  Subpixels left;
  Subpixels top;
  Subpixels right;
  Subpixels bottom;
  constexpr bool operator==(const Box&) const = default;
};

enum class Facing : std::int8_t { left = -1, right = 1 };
enum class Direction : std::uint8_t { left, right, up, down };

constexpr int sign(Facing facing) { return static_cast<int>(facing); }
constexpr Facing opposite(Facing facing) { return static_cast<Facing>(-sign(facing)); }

/// The column or row that holds a coordinate.
constexpr int tileIndex(Subpixels coordinate) { return coordinate.count >> kTileShift; }
/// The left edge of a column, or the top edge of a row.
constexpr Subpixels tileEdge(int index) { return kTile * index; }
constexpr Subpixels tileMiddle(int index) { return tileEdge(index) + kTile / 2; }

/// A coordinate on the line between two columns belongs to the one faced, so that rules mirror.
constexpr int columnAt(Subpixels x, Facing facing) {
  return tileIndex(facing == Facing::left ? x - 1_sub : x);
}

constexpr Tile tileAt(Point point) { return {tileIndex(point.x), tileIndex(point.y)}; }
constexpr Point cornerOf(Tile tile) { return {tileEdge(tile.x), tileEdge(tile.y)}; }
constexpr Point centreOf(Tile tile) { return {tileMiddle(tile.x), tileMiddle(tile.y)}; }
/// Where the feet of a body that stands in the middle of `tile` are.
constexpr Point floorOf(Tile tile) { return {tileMiddle(tile.x), tileEdge(tile.y + 1)}; }

constexpr Point centreOf(const Box& box) {
  return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

constexpr Box boxOf(Tile corner, TileSize size = {}) {
  return {tileEdge(corner.x), tileEdge(corner.y), tileEdge(corner.x + size.width.count),
          tileEdge(corner.y + size.height.count)};
}

constexpr Box boxAround(Point centre, Subpixels radius) {
  return {centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
}

constexpr Box grown(const Box& box, Subpixels margin) {
  return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

constexpr Box shifted(const Box& box, Point by) {
  return {box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

/// The least box that holds both.
constexpr Box joined(const Box& a, const Box& b) {
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
          std::max(a.bottom, b.bottom)};
}
constexpr bool overlapSideways(const Box& a, const Box& b) {
  return a.left < b.right && b.left < a.right;
}

constexpr bool overlap(const Box& a, const Box& b) {
  return overlapSideways(a, b) && a.top < b.bottom && b.top < a.bottom;
}

/// Counts every edge as inside, so that it mirrors.
constexpr bool covers(const Box& box, Point point) {
  return box.left <= point.x && point.x <= box.right && box.top <= point.y && point.y <= box.bottom;
}

constexpr std::int64_t squaredLength(Point offset) {
  return std::int64_t{offset.x.count} * offset.x.count +
         std::int64_t{offset.y.count} * offset.y.count;
}

/// Rounded down.
constexpr std::int32_t squareRoot(std::int64_t value) {
  std::int64_t root = 0;
  for (std::int64_t bit = std::int64_t{1} << 30; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= value) {
      root += bit;
    }
  }
  return static_cast<std::int32_t>(root);
}

}  // namespace yesterself
