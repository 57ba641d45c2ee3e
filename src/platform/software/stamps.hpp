#pragma once

#include "platform/draw_list.hpp"
#include "platform/software/pixel_box.hpp"

namespace yesterself {

/// Lays `image` over the box, texel for pixel, with its top left at the whole pixel `corner`.
void paintImage(const PixelBox& box, const Image& image, Vec2 corner, Texel tint);
/// Blends the four texels around each place, as a graphics card does.
void paintStamp(const PixelBox& box, const Stamp& stamp);
/// Upright, unmirrored and on whole pixels.
bool isSquarelyPlaced(const Stamp& stamp);

}  // namespace yesterself
