#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/context.hpp"
#include "search/hindrance.hpp"
#include "sim/blueprint.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

std::string hindranceText(const Phrasebook& text, const Level& level, const Hindrance& hindrance);

/// Takes the best win, or no tapes and a sentence on what stood in the way.
using SolverReport = std::function<void(const std::vector<Tape>&, const std::string& hindrance)>;

/// Opens a card that runs the solver until it ends or is cancelled. It then closes and calls
/// `report`. A search cancelled before any win reports nothing.
void showSolving(Context& context, Blueprint level, SolverReport report);

}  // namespace yesterself
