#pragma once

#include <string>

#include "timeline/explanation.hpp"

namespace yesterself {

// Causes in English, as results and the command line give them.

/// "Self 1 was stopped by the ▲ door at 0:04.2, so it was not in the pod at 0:09.0"
std::string sentenceFor(const Level& level, const Explanation& explanation);

/// "0:04.2"
std::string clockText(Ticks tick);

}  // namespace yesterself
