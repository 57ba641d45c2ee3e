#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Stasis {
  static constexpr KindInfo kInfo{"stasis", Mounting::any,
                                  "Stops or slows each self, crate, bomb and crawler whose centre "
                                  "is inside, while its condition holds."};

  TileSize size{Tiles{2}, Tiles{2}};
  Condition when;
  Pace rate = Pace::frozen;

  Fields fields() {
    return {sizeField(size, Need::required),
            whenField(when, Need::optional, "It works while this holds."),
            {"rate", &rate, Need::optional, "0 stops time inside, and 0.5 halves it."}};
  }
  bool operator==(const Stasis&) const = default;
};

/// Sets the pace of every body for the next tick.
void settleStasis(Step& step);
/// Strands a frozen self when nothing is left that could free it.
void strandTheFrozen(Step& step);

}  // namespace yesterself
