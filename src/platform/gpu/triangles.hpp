#pragma once

#include <span>

#include "platform/gpu/mesh.hpp"

// Shapes as triangles. A smooth edge is a strip, a pixel wide, whose outer vertices are clear.

namespace yesterself {

/// What a shape is filled with: a colour, and the place of a white texel in the mesh's texture.
struct Paint {
  Texel colour = 0;
  Vec2 white;
};

void addTriangles(Mesh& mesh, const RoundShape& shape, const Paint& paint);
void addTriangles(Mesh& mesh, const ArcShape& arc, const Paint& paint);
/// As much of the convex shape as lies in `box`.
void addTriangles(Mesh& mesh, std::span<const Side> sides, const Rect& box, const Paint& paint);

}  // namespace yesterself
