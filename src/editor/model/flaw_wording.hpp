#pragma once

#include <string>

#include "files/problem.hpp"
#include "game/phrasebook.hpp"
#include "sim/blueprint.hpp"
#include "sim/field.hpp"

// What is wrong with a draft, in the author's language.

namespace yesterself {

/// "Type a whole number from 1 to 256."
std::string wantedText(const Phrasebook& text, const Field& field);
/// "Plate: It is in mid-air. Put it on a floor."
std::string flawText(const Phrasebook& text, const Blueprint& level, const Problem& problem);

}  // namespace yesterself
