#include "platform/gpu/gpu_painter.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "platform/gpu/mesher.hpp"

namespace yesterself {

void GpuPainter::paint(const DrawList& list) {
  size_ = list.size;
  drawCalls_ = 0;
  textures_.startFrame(list.size);
  paintInto(nullptr, list, mesh_);
}

FrameCost GpuPainter::cost() const {
  return {drawCalls_, textures_.uploads(), 1 + mesh_.area() / size_.width / size_.height};
}

void GpuPainter::paintInto(SDL_Texture* target, const DrawList& list, Mesh& mesh) {
  // This comes first, as it may paint other targets.
  buildMesh(mesh, list, textures_, [this](const Picture& picture) { return partOf(picture); });

  SDL_Renderer* renderer = card_.renderer();
  checkCard(SDL_SetRenderTarget(renderer, target));
  // Some systems would take a window's clear pixels for holes in it.
  checkCard(SDL_SetRenderDrawColor(renderer, 0, 0, 0, target == nullptr ? SDL_ALPHA_OPAQUE : 0));
  checkCard(SDL_RenderClear(renderer));
  for (std::size_t index = 0; index < mesh.batchCount(); ++index) {
    const Mesh::Batch batch = mesh.batch(index);
    if (batch.indices.empty()) {
      continue;
    }
    const Vertex& first = batch.vertices.front();
    checkCard(SDL_RenderGeometryRaw(renderer, batch.texture, &first.at.x, sizeof(Vertex),
                                    reinterpret_cast<const SDL_Color*>(&first.colour),
                                    sizeof(Vertex), &first.uv.x, sizeof(Vertex),
                                    static_cast<int>(batch.vertices.size()), batch.indices.data(),
                                    static_cast<int>(batch.indices.size()), sizeof(Mesh::Index)));
    ++drawCalls_;
  }
}

TexturePart GpuPainter::partOf(const Picture& picture) {
  const PixelSize size = picture.size();
  if (picture.list() == nullptr || std::max(size.width, size.height) > card_.largestTexture()) {
    return textures_.partOf(picture);
  }
  SdlTexture& target = textures_.targetOf(picture);
  if (!target) {
    SdlTexture painted = card_.newTexture(size, SDL_TEXTUREACCESS_TARGET);
    Mesh mesh;
    paintInto(painted.get(), *picture.list(), mesh);
    target = std::move(painted);
  }
  return {target.get(), {0, 0, 1, 1}};
}

}  // namespace yesterself
