#pragma once

#include "sim/kind.hpp"
#include "sim/playback.hpp"

namespace yesterself {

/// A self lives backwards.
struct Hourglass {
  static constexpr KindInfo kInfo{
      .type = "hourglass",
      .help =
          "The live self turns it with use. A loop that ends with it turned is replayed "
          "backwards, from its last tick to its first.",
      .single = true};

  bool on = false;

  Fields fields() {
    return {{"on", &on, Need::optional, "Whether each loop starts with it turned."}};
  }
  bool operator==(const Hourglass&) const = default;

  void start(const Level& level, World& world, ThingId id) const;
  void recast(const Level& level, World& world, ThingId id, const World& atWarp) const;
  void use(Step& step, ThingId id, SelfId by) const;
  static void act(Step& step);
  Readings read(const Level& level, const World& world, ThingId id) const;
};

/// Takes a tick for a self that lives backwards.
void retrace(Step& step, SelfId id);

/// A load that a self who lives backwards will call to its hands.
struct Summons {
  LoadKind kind = LoadKind::crate;
  Point feet;  ///< Where it must be lying,
  Ticks in;    ///< after this many of the self's own ticks.
};

/// Those still to come, soonest first.
std::vector<Summons> summonsAhead(const World& world, SelfId id);

}  // namespace yesterself
