#pragma once

#include "sim/kind.hpp"

namespace yesterself {

/// The pod forgets.
struct Slate {
  static constexpr KindInfo kInfo{
      .type = "slate",
      .mounting = Mounting::any,
      .help =
          "The pod remembers only the latest past selves. An older one is forgotten: it does "
          "not replay, and owes nothing.",
      .single = true};

  int remembers = 1;

  Fields fields() {
    return {{"remembers",
             &remembers,
             Need::optional,
             "How many past selves replay.",
             {1, kMaxLoops - 2}}};
  }
  bool operator==(const Slate&) const = default;

  void recast(const Level& level, World& world, ThingId id, const World& atWarp) const;
  static void act(Step& step);
};

/// The self that the next warp will wipe, if the level has a slate and that is full.
std::optional<SelfId> nextForgotten(const Level& level, const World& world);

}  // namespace yesterself
