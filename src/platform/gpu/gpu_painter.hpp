#pragma once

#include "platform/gpu/card.hpp"
#include "platform/gpu/mesh.hpp"
#include "platform/gpu/textures.hpp"

namespace yesterself {

/// What a frame asked of the card.
struct FrameCost {
  int drawCalls = 0;
  int uploads = 0;
  double overdraw = 0;  ///< How often a pixel is drawn on average, with the clearing.
};

/// Paints draw lists with a graphics card. Every call throws `PlatformError` if the card fails.
class GpuPainter {
 public:
  explicit GpuPainter(const Card& card) : card_(card), textures_(card) {}

  /// Into the window, from its top left corner. The card is not waited for.
  void paint(const DrawList& list);
  /// Of the last `paint`.
  FrameCost cost() const;

 private:
  void paintInto(SDL_Texture* target, const DrawList& list, Mesh& mesh);
  TexturePart partOf(const Picture& picture);

  const Card& card_;
  Textures textures_;
  Mesh mesh_;
  PixelSize size_;
  int drawCalls_ = 0;
};

}  // namespace yesterself
