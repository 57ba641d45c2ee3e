#pragma once

#include "sim/kind.hpp"

namespace yesterself {

/// Keys stay down.
struct Pedal {
  static constexpr KindInfo kInfo{
      .type = "pedal",
      .form = Form::pad,
      .mounting = Mounting::floor,
      .help =
          "While enough weight is on it, every past self's tape stands still with its keys held "
          "down, and its body moves on."};

  int weight = 1;
  Tiles width{1};

  Fields fields() {
    return {{"weight", &weight, Need::optional, "The weight that presses it.", {1, 99}},
            widthField(width)};
  }
  bool operator==(const Pedal&) const = default;

  static void watch(Step& step);
  void sense(Step& step, ThingId id) const;
  static void respond(Step& step);
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
