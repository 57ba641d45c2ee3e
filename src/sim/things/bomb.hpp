#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Bomb {
  static constexpr KindInfo kInfo{
      .type = "bomb",
      .form = Form::load,
      .help =
          "Carried like a crate, and lit by the first pick-up. Its blast "
          "kills, and removes cracked wall, within two tiles."};

  Ticks fuse = 5_seconds;

  Fields fields() {
    return {{"seconds", &fuse, Need::optional, "The length of its fuse.", kDurationRange}};
  }
  bool operator==(const Bomb&) const = default;

  void start(const Level& level, World& world, ThingId id) const;
  static void act(Step& step);
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
