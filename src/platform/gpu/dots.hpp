#pragma once

#include "platform/draw_list.hpp"
#include "platform/gpu/mesh.hpp"
#include "platform/image.hpp"

// Most shapes in a frame are small discs and thin lines. Cut from a picture of a dot, each takes
// two or six triangles, where a smooth outline would take twenty or more.

namespace yesterself {

/// A row of white dots. Each has the soft edge of one radius, and all are stored at one size.
Image dotsImage();

bool isCutFromADot(const RoundShape& shape);
/// `dots` is where that picture is in the mesh's texture.
void addCutFromADot(Mesh& mesh, const RoundShape& shape, Texel colour, const Rect& dots);

}  // namespace yesterself
