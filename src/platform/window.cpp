#include "platform/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "platform/platform_error.hpp"
#include "platform/surface.hpp"

namespace yesterself {
namespace {

constexpr PixelSize kSmallestWindow{320, 240};
constexpr PixelSize kWindowIconSize{128, 128};

/// X11 offers OpenGL even without a graphics card, where it is far slower than a plain copy.
bool emulatesGraphics(std::string_view driver) {
  std::error_code ignored;
  return driver == "x11" && !std::filesystem::exists("/dev/dri", ignored);
}

bool unseen(std::string_view driver) { return driver == "offscreen" || driver == "dummy"; }

SDL_Window* openWindow(const std::string& title, PixelSize size) {
  if (SDL_Rect room;
      !unseen(SDL_GetCurrentVideoDriver()) && SDL_GetDisplayUsableBounds(0, &room) == 0) {
    size = {std::min(size.width, room.w), std::min(size.height, room.h)};
  }
  SDL_Window* window =
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                       size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) {
    throw PlatformError(std::string("cannot open a window: ") + SDL_GetError());
  }
  return window;
}

PixelSize pixelSizeOf(SDL_Window* window) {
  PixelSize size;
  SDL_GetWindowSizeInPixels(window, &size.width, &size.height);
  return size;
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw PlatformError(std::string("there is no display to open a window on: ") + SDL_GetError());
  }
  // With no display, SDL falls back on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  if (unseen(driver) && (asked == nullptr || *asked == '\0')) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw PlatformError("there is no display to open a window on");
  }
  if (unseen(driver) || emulatesGraphics(driver)) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const std::string& title, PixelSize size)
    : window_(openWindow(title, size), SDL_DestroyWindow), canvas_(pixelSizeOf(handle())) {
  SDL_SetWindowMinimumSize(handle(), kSmallestWindow.width, kSmallestWindow.height);
  Canvas icon = canvas_.layer(kWindowIconSize);
  icon.sprite("icon", icon.bounds());
  SDL_SetWindowIcon(handle(), surfaceOf(icon.image()).get());
}

Canvas& Window::canvas() {
  if (const PixelSize size = pixelSizeOf(handle()); size != canvas_.size()) {
    canvas_ = canvas_.layer(size);
  }
  return canvas_;
}

void Window::present() {
  SDL_Surface* screen = SDL_GetWindowSurface(handle());
  if (screen == nullptr) {
    throw PlatformError(std::string("cannot draw in the window: ") + SDL_GetError());
  }
  const Image& frame = canvas_.image();
  SDL_ConvertPixels(std::min(frame.width(), screen->w), std::min(frame.height(), screen->h),
                    SDL_PIXELFORMAT_RGB888, frame.row(0).data(),
                    static_cast<int>(frame.row(0).size_bytes()), screen->format->format,
                    screen->pixels, screen->pitch);
  SDL_UpdateWindowSurface(handle());
}

float Window::density() const {
  int width = 0;
  SDL_GetWindowSize(handle(), &width, nullptr);
  return static_cast<float>(pixelSizeOf(handle()).width) / static_cast<float>(std::max(width, 1));
}

bool Window::fullscreen() const {
  return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::setFullscreen(bool on) {
  SDL_SetWindowFullscreen(window_.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::setTitle(const std::string& title) {
  SDL_SetWindowTitle(window_.get(), title.c_str());
}

void showPointer(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

}  // namespace yesterself
