#pragma once

#include "sim/kind.hpp"

namespace yesterself {

/// A tape repeats.
struct Metronome {
  static constexpr KindInfo kInfo{
      .type = "metronome",
      .mounting = Mounting::any,
      .help =
          "A loop that ends without the core must be short, and then repeats, lap after lap, for "
          "as long as the live self is out.",
      .single = true};

  Ticks longestLap = 6_seconds;

  Fields fields() {
    return {
        {"seconds", &longestLap, Need::required, "The longest that a lap may be.", kDurationRange}};
  }
  bool operator==(const Metronome&) const = default;

  void recast(const Level& level, World& world, ThingId id, const World& atWarp) const;
  bool divertWarp(Step& step, ThingId id, SelfId self) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

/// How long the live self has left in which to warp without the core, if the level limits that.
/// It is not positive once it is too late.
std::optional<Ticks> lapTimeLeft(const Level& level, const World& world);

}  // namespace yesterself
