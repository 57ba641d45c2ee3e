#pragma once

#include <SDL.h>

#include <memory>

#include "platform/image.hpp"

namespace yesterself {

struct FreeSurface {
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};
using SdlSurface = std::unique_ptr<SDL_Surface, FreeSurface>;

/// Throws `PlatformError` with SDL's reason if there is no surface.
Image imageOf(const SdlSurface& surface);
/// A copy with straight alpha.
SdlSurface surfaceOf(const Image& image);

}  // namespace yesterself
