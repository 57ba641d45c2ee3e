#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "sim/signal.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// One step of a plan, such as `go 3,4` or `wait for a`.
struct PlanStep {
  enum class Verb : std::uint8_t {
    goTile,
    goCore,
    goPod,
    goOnSelf,
    goOnThing,
    goThing,
    useThing,
    wait,
    waitUntil,
    waitFor,
    hold,  ///< `use`, `drop` and `throw` are short holds.
    face,
    click,
    warp,
  };

  Verb verb = Verb::wait;
  Tile tile;
  SelfId self{};
  ThingId thing{};
  std::vector<ThingId> avoiding;
  Ticks time;
  Term term;
  KeySet keys;
  bool blind = false;  ///< A `hold`, whose keys stay down into the next one.
  std::string text;    ///< As it was written.
};

using Plan = std::vector<PlanStep>;

/// What a replay says of one loop.
using LoopScript = std::variant<Tape, Plan>;

}  // namespace yesterself
