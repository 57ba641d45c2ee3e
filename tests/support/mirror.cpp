#include "support/mirror.hpp"

namespace yesterself {
namespace {

struct FieldMirror {
  int lastColumn;  ///< Where the thing's left tile is when it touches the right of the map.
  bool signedSpeed;

  void operator()(Tile* tile) const { tile->x = lastColumn - tile->x; }
  void operator()(std::vector<Tile>* path) const {
    for (Tile& tile : *path) {
      (*this)(&tile);
    }
  }
  void operator()(Speed* speed) const { *speed = signedSpeed ? -*speed : *speed; }
  void operator()(Velocity* velocity) const { velocity->x = -velocity->x; }
  void operator()(Facing* facing) const { *facing = opposite(*facing); }
  void operator()(Direction* way) const {
    if (*way == Direction::left || *way == Direction::right) {
      *way = *way == Direction::left ? Direction::right : Direction::left;
    }
  }
  void operator()(const void* /*sideless*/) const {}
};

KeySet swapSides(KeySet keys) {
  KeySet swapped = keys.without({Key::left, Key::right});
  if (keys.has(Key::left)) {
    swapped.add(Key::right);
  }
  if (keys.has(Key::right)) {
    swapped.add(Key::left);
  }
  return swapped;
}

}  // namespace

Blueprint mirrored(const Blueprint& level) {
  Blueprint mirror = level;
  const int width = level.map.width();
  for (int y = 0; y < level.map.height(); ++y) {
    for (int x = 0; x < width; ++x) {
      mirror.map.set({width - 1 - x, y}, level.map.at({x, y}));
    }
  }
  for (Thing& thing : mirror.things) {
    const int lastColumn = width - sizeOf(thing.kind).width.count;
    thing.at.x = lastColumn - thing.at.x;
    for (const Field& field : fieldsOf(thing.kind)) {
      std::visit(FieldMirror{lastColumn, field.range.least < 0}, field.value);
    }
  }
  return mirror;
}

Input mirrored(const Input& input, const Blueprint& level) {
  Input mirror{swapSides(input.held), swapSides(input.pressed), input.click};
  if (mirror.click) {
    mirror.click->x = Pixels{level.map.width() * kPixelsPerTile} - mirror.click->x;
  }
  return mirror;
}

}  // namespace yesterself
