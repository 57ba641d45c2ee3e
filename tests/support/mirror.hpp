#pragma once

#include "sim/blueprint.hpp"
#include "sim/input.hpp"

namespace yesterself {

Blueprint mirrored(const Blueprint& level);
Input mirrored(const Input& input, const Blueprint& level);

}  // namespace yesterself
