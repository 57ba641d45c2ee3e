#pragma once

#include <memory>
#include <optional>

#include "platform/gpu/gpu_painter.hpp"
#include "support/likeness.hpp"
#include "window/desktop.hpp"

namespace yesterself {

/// What rounding, and polygons in place of circles, may change.
inline constexpr Tolerance kSamePicture{.mean = 2, .visible = 32, .visibleShare = 0.001};

/// Sends this process's next windows to the desktop, with SDL's renderer of that name.
void useDesktop(const Desktop& desktop, const char* driver = "opengl");

/// A card to paint on and to read back from. No other window may be open.
class Easel {
 public:
  explicit Easel(const char* driver = "opengl");

  Image painted(const DrawList& list);
  FrameCost cost() const { return painter_->cost(); }

 private:
  struct Video {
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Desktop desktop_;
  std::optional<Video> video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::optional<Card> card_;
  std::optional<GpuPainter> painter_;
};

}  // namespace yesterself
