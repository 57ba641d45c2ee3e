#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <utility>
#include <vector>

#include "sim/step.hpp"
#include "support/scenes.hpp"

namespace yesterself {

template <class Unit>
void PrintTo(Quantity<Unit> quantity, std::ostream* out) {
  *out << quantity.count;
}
inline void PrintTo(Point point, std::ostream* out) {
  *out << point.x.count << ", " << point.y.count;
}
inline void PrintTo(Tile tile, std::ostream* out) { *out << "tile " << tile.x << ", " << tile.y; }

/// Tick 0 with `selves` selves and nothing carried over.
inline World worldWith(const Level& level, int selves) {
  World world = firstLoop(level, level.blueprint().seed);
  while (std::ssize(world.selves) < selves) {
    world = nextLoop(level, world);
  }
  return world;
}

/// A level, and a hand on each self's keyboard.
class Trial {
 public:
  explicit Trial(Blueprint blueprint, int selves = 1)
      : level(std::move(blueprint)), world(worldWith(level, selves)), held_(selves) {}

  /// Holds one set of keys for each self, oldest first; a self left out holds none.
  void holdEach(const std::vector<KeySet>& keys, Ticks length) {
    for (Ticks tick; tick < length; ++tick) {
      std::vector<Input> inputs(held_.size());
      for (std::size_t self = 0; self < held_.size(); ++self) {
        const KeySet now = self < keys.size() ? keys[self] : KeySet{};
        inputs[self] = {now, now.without(std::exchange(held_[self], now))};
      }
      step(level, world, inputs, &events);
    }
  }
  /// Holds keys for the live self alone.
  void hold(KeySet keys, Ticks length) {
    std::vector<KeySet> each(held_.size());
    each.back() = keys;
    holdEach(each, length);
  }
  void tap(KeySet keys) {
    hold(keys, 1_ticks);
    wait(1_ticks);
  }
  void wait(Ticks length) { holdEach({}, length); }

  /// Puts a self's feet somewhere, to find its footing on the next tick.
  void put(int self, Point feet) {
    world.selves[self].body.feet = feet;
    world.selves[self].body.footing = {};
  }

  const Body& body() const { return world.live().body; }
  Tile tile() const { return tileAt(centreOf(body())); }
  auto count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

  Level level;
  World world;
  Events events;

 private:
  std::vector<KeySet> held_;
};

}  // namespace yesterself
