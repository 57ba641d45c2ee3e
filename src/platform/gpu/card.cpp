#include "platform/gpu/card.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "platform/platform_error.hpp"

namespace yesterself {
namespace {

/// For a driver that names no limit.
constexpr int kUsualLargestTexture = 4096;

/// Of the current OpenGL context.
bool openGlIsEmulated() {
  constexpr unsigned kGlRenderer = 0x1f01;
  constexpr std::array<std::string_view, 5> kEmulators{"llvmpipe", "softpipe", "SwiftShader",
                                                       "Software Rasterizer", "GDI Generic"};
  const auto getString =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = getString != nullptr ? getString(kGlRenderer) : nullptr;
  return name != nullptr && std::ranges::any_of(kEmulators, [&](std::string_view emulator) {
           return std::string_view(name).find(emulator) != std::string_view::npos;
         });
}

}  // namespace

void DestroyTexture::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

void checkCard(int result) {
  if (result != 0) {
    throw PlatformError(SDL_GetError());
  }
}

Card::Card(SDL_Window* window)
    : renderer_(SDL_CreateRenderer(window, -1,
                                   SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE |
                                       SDL_RENDERER_PRESENTVSYNC),
                SDL_DestroyRenderer) {
  SDL_RendererInfo info{};
  checkCard(renderer_ ? SDL_GetRendererInfo(renderer(), &info) : -1);
  const std::string_view driver = info.name;
  emulated_ = driver == "software" || (driver.starts_with("opengl") && openGlIsEmulated());
  synced_ = (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
  largestTexture_ = std::min(info.max_texture_width, info.max_texture_height);
  largestTexture_ = largestTexture_ > 0 ? largestTexture_ : kUsualLargestTexture;
  SDL_AddEventWatch(watch, this);
}

Card::~Card() { SDL_DelEventWatch(watch, this); }

int Card::watch(void* card, SDL_Event* event) {
  if (event->type == SDL_RENDER_DEVICE_RESET) {
    static_cast<Card*>(card)->lost_ = true;
  } else if (event->type == SDL_RENDER_TARGETS_RESET) {
    ++static_cast<Card*>(card)->wipes_;
  }
  return 0;
}

PixelSize Card::outputSize() const {
  PixelSize size;
  SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
  return size;
}

SdlTexture Card::newTexture(PixelSize size, int access) const {
  SdlTexture texture(
      SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_ARGB8888, access, size.width, size.height));
  const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
  checkCard(texture ? SDL_SetTextureBlendMode(texture.get(), premultiplied) : -1);
  checkCard(SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear));
  return texture;
}

}  // namespace yesterself
