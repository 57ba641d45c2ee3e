#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "sim/level.hpp"
#include "timeline/script.hpp"

namespace yesterself {

/// The step, or what is wrong with the text. `loop` says which selves are older.
std::variant<PlanStep, std::string> parsePlanStep(std::string_view text, const Level& level,
                                                  LoopId loop);

/// Says that no thing has this id, and which may have been meant.
std::string unknownIdMessage(std::string_view id, const Level& level);

}  // namespace yesterself
