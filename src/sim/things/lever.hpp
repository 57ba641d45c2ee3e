#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Lever {
  static constexpr KindInfo kInfo{.type = "lever", .help = "A self flips it with use."};

  Signal signal;
  bool on = false;
  bool timeless = false;

  Fields fields() {
    return {signalField(signal),
            {"on", &on, Need::optional, "Whether it starts on."},
            {"timeless", &timeless, Need::optional,
             "Whether each loop starts with it as it was when the live self last warped."}};
  }
  bool operator==(const Lever&) const = default;

  void start(const Level& level, World& world, ThingId id) const;
  void carryOver(const Level& level, World& world, ThingId id, const World& atWarp) const;
  void use(Step& step, ThingId id, SelfId by) const;
};

}  // namespace yesterself
