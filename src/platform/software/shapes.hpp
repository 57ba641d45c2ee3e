#pragma once

#include <span>

#include "platform/draw_list.hpp"
#include "platform/software/pixel_box.hpp"

namespace yesterself {

void paintShape(const PixelBox& box, const Fill& fill);
void paintShape(const PixelBox& box, const RoundShape& shape);
void paintShape(const PixelBox& box, const ArcShape& arc);
void paintShape(const PixelBox& box, std::span<const Side> sides, Texel colour);

}  // namespace yesterself
