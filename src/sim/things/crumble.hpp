#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Crumble {
  static constexpr KindInfo kInfo{
      "crumble", Mounting::open,
      "A ledge that is gone for the loop half a second after the first step on it."};

  Tiles width{1};

  Fields fields() { return {widthField(width)}; }
  bool operator==(const Crumble&) const = default;
};

void settleCrumbles(Step& step);

}  // namespace yesterself
