#pragma once

#include <memory>
#include <string>

#include "platform/canvas.hpp"

struct SDL_Window;

namespace yesterself {

/// The game's window. SDL's video and events run for as long as it lives.
class Window {
 public:
  /// It is smaller than `size` only if the display is.
  /// Throws `PlatformError` if there is no display, unless `SDL_VIDEODRIVER` asks for none.
  Window(const std::string& title, PixelSize size);

  /// What to draw the next frame on: always the window's size in real pixels. It keeps the last
  /// frame unless that size has changed.
  Canvas& canvas();
  /// Shows the canvas. It may or may not wait for the display, so the caller keeps a limiter.
  void present();

  /// Real pixels to one of the window's own units: 2 on most high-density displays.
  float density() const;
  bool fullscreen() const;
  void setFullscreen(bool on);
  void setTitle(const std::string& title);
  SDL_Window* handle() const { return window_.get(); }

 private:
  struct Video {
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  Canvas canvas_;
};

void showPointer(bool shown);

}  // namespace yesterself
