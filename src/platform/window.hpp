#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "platform/canvas.hpp"

struct SDL_Window;

namespace yesterself {

class Card;
class Presenter;

/// What paints the frames.
enum class Renderer : std::uint8_t {
  automatic,  ///< The graphics card, if there is a real one.
  gpu,
  software,
};

/// The game's window. SDL's video and events run for as long as it lives.
class Window {
 public:
  /// It is smaller than `size` only if the display is.
  /// Throws `PlatformError` if there is no display, unless `SDL_VIDEODRIVER` asks for none.
  Window(const std::string& title, PixelSize size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// `YESTERSELF_RENDERER` overrules this. The canvas stays, but `handle` may change.
  void choose(Renderer wanted);
  /// The one in use, which is never `automatic`.
  Renderer renderer() const { return inUse_; }
  /// Why the card has been given up for software. Each reason is given once.
  std::optional<std::string> takeCardFailure() { return std::exchange(cardFailure_, {}); }

  /// What frames are drawn on. It is the window's size in real pixels, or smaller where software
  /// cannot keep up. It keeps the last frame unless that size has changed.
  Canvas& canvas();
  /// Clears the canvas for the next frame.
  void startFrame();
  /// Shows the canvas. It may or may not wait for the display: see `framePeriod`.
  void present();
  /// The last frame was shown, and drawing it again would make it no sharper.
  bool settled() const { return failedFrames_ == 0 && !canvas_.art().rough(); }
  /// The least time that the caller should leave from the start of one frame to the next.
  std::chrono::microseconds framePeriod() const;

  /// The canvas's pixels to one of the window's own units: 2 on most high-density displays.
  float density() const { return density_; }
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

  /// Starts again with the renderer that is wanted, or else with software.
  void connect();
  void connectToCard();
  void recoverFrom(const std::string& failure);
  void reopen();

  Video video_;
  std::optional<Renderer> forced_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<Card> card_;
  std::unique_ptr<Presenter> presenter_;
  Canvas canvas_{PixelSize{}};
  Renderer wanted_;
  Renderer inUse_ = Renderer::software;
  std::optional<std::string> cardFailure_;
  int failedFrames_ = 0;  ///< In a row.
  float density_ = 1;
};

/// For a display of `refreshRate` hertz, or 0 if it does not say. If frames are `synced` to it, the
/// display sets the pace, and this only guards against a sync that stops, as when minimised.
std::chrono::microseconds framePeriodFor(int refreshRate, bool synced);

void showPointer(bool shown);

}  // namespace yesterself
