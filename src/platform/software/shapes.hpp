#pragma once

#include <span>

#include "platform/draw_list.hpp"
#include "platform/software/patch.hpp"

namespace yesterself {

void paintShape(const Patch& patch, const Fill& fill);
void paintShape(const Patch& patch, const RoundShape& shape);
void paintShape(const Patch& patch, const ArcShape& arc);
void paintShape(const Patch& patch, std::span<const Side> sides, Texel colour);

}  // namespace yesterself
