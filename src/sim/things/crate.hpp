#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Crate {
  static constexpr KindInfo kInfo{
      .type = "crate",
      .form = Form::load,
      .help =
          "Carried, dropped and thrown. It stacks, can be stood on when "
          "resting or frozen, and stops beams, shots and crawlers."};

  bool timeless = false;

  Fields fields() {
    return {{"timeless", &timeless, Need::optional,
             "Whether each loop starts with it where it last rested before the live self warped."}};
  }
  bool operator==(const Crate&) const = default;

  void carryOver(const Level& level, World& world, ThingId id, const World& atWarp) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
