#pragma once

#include <functional>

#include "platform/gpu/mesh.hpp"
#include "platform/gpu/textures.hpp"

namespace yesterself {

/// Where the card has a picture.
using PictureFinder = std::function<TexturePart(const Picture&)>;

/// Replaces the mesh with the list's triangles.
void buildMesh(Mesh& mesh, const DrawList& list, Textures& textures, const PictureFinder& find);

}  // namespace yesterself
