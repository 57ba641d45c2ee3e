#pragma once

#include "platform/draw_list.hpp"
#include "platform/software/patch.hpp"

namespace yesterself {

/// Lays `image` over the patch, texel for pixel, with its top left at the whole pixel `corner`.
void paintImage(const Patch& patch, const Image& image, Vec2 corner, Texel tint);
/// Blends the four texels around each place, as a graphics card does.
void paintStamp(const Patch& patch, const Stamp& stamp);
/// Upright, unmirrored and on whole pixels.
bool isSquarelyPlaced(const Stamp& stamp);

}  // namespace yesterself
