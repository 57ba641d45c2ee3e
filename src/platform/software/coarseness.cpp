#include "platform/software/coarseness.hpp"

#include <algorithm>

namespace yesterself {
namespace {

/// What is left of a sixtieth of a second once the game has moved and described the frame.
constexpr Coarseness::Seconds kPaintingTime{0.014F};
/// A zoom or a change of screen is slow for fewer frames than this.
constexpr int kSlowFramesBorne = 60;
constexpr int kEasyFramesNeeded = 300;
/// Text could not be read in fewer.
constexpr int kFewestRows = 540;

}  // namespace

void Coarseness::record(PixelSize window, Seconds taken) {
  const int coarsest = std::max(1, std::min(window.width, window.height) / kFewestRows);
  const auto changeTo = [&](int factor) {
    *this = {};
    window_ = window;
    factor_ = std::clamp(factor, 1, coarsest);
  };
  if (window != window_) {
    changeTo(factor_);
    return;
  }
  const float finer = static_cast<float>(factor_) / static_cast<float>(std::max(1, factor_ - 1));
  slowness_ = std::max(0, slowness_ + (taken > kPaintingTime ? 1 : -1));
  easyFrames_ = taken * finer * finer < 0.7F * kPaintingTime ? easyFrames_ + 1 : 0;
  if (slowness_ >= kSlowFramesBorne) {
    changeTo(factor_ + 1);
  } else if (easyFrames_ >= kEasyFramesNeeded) {
    changeTo(factor_ - 1);
  }
}

}  // namespace yesterself
