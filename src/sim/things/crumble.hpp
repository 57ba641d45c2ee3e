#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Crumble {
  static constexpr KindInfo kInfo{
      .type = "crumble",
      .form = Form::platform,
      .help = "A ledge that is gone for the loop half a second after the first step on it."};

  Tiles width{1};

  Fields fields() { return {widthField(width)}; }
  bool operator==(const Crumble&) const = default;

  void bear(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
