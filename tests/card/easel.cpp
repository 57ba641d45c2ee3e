#include "easel.hpp"

#include <SDL.h>

namespace yesterself {
namespace {

constexpr PixelSize kEaselSize{640, 360};

}  // namespace

void useDesktop(const Desktop& desktop, const char* driver) {
  SDL_setenv("DISPLAY", desktop.environment.at("DISPLAY")->c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  SDL_SetHintWithPriority("SDL_VIDEODRIVER", "x11", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, driver, SDL_HINT_OVERRIDE);
}

Easel::Video::Video() { checkCard(SDL_InitSubSystem(SDL_INIT_VIDEO)); }
Easel::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Easel::Easel(const char* driver) : desktop_(kEaselSize), window_(nullptr, SDL_DestroyWindow) {
  useDesktop(desktop_, driver);
  video_.emplace();
  window_.reset(SDL_CreateWindow("", 0, 0, kEaselSize.width, kEaselSize.height, 0));
  painter_.emplace(card_.emplace(window_.get()));
}

Image Easel::painted(const DrawList& list) {
  painter_->paint(list);
  Image image(list.size);
  const SDL_Rect area{0, 0, image.width(), image.height()};
  checkCard(SDL_RenderReadPixels(card_->renderer(), &area, SDL_PIXELFORMAT_ARGB8888,
                                 image.row(0).data(), static_cast<int>(image.row(0).size_bytes())));
  return image;
}

}  // namespace yesterself
