#pragma once

#include <functional>
#include <vector>

#include "game/context.hpp"
#include "sim/blueprint.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// Opens a card that runs the solver until it ends or is cancelled. It then closes and calls
/// `report` with the best win, or with no tapes. A search cancelled before any win reports nothing.
void showSolving(Context& context, Blueprint level, std::function<void(std::vector<Tape>)> report);

}  // namespace yesterself
