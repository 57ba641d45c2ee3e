#pragma once

#include <chrono>

#include "platform/rect.hpp"

namespace yesterself {

/// Decides how much smaller than the window the processor must paint to keep up 60 frames a second.
class Coarseness {
 public:
  using Seconds = std::chrono::duration<float>;

  /// The window's pixels, each way, to one that is painted.
  int factor() const { return factor_; }
  /// A frame took so long to paint, at the present factor.
  void record(PixelSize window, Seconds taken);

 private:
  PixelSize window_;
  int factor_ = 1;
  int slowness_ = 0;    ///< Rises with each slow frame and falls with each other.
  int easyFrames_ = 0;  ///< In a row, that would have been in time at the next finer factor.
};

}  // namespace yesterself
