#pragma once

#include <cstdint>

#include "platform/canvas.hpp"

namespace yesterself {

/// The last picture of one screen, giving way to the next.
class Transition {
 public:
  enum class Style : std::uint8_t {
    fade,
    iris,  ///< The new screen opens from the middle, in a ring of the pod's light.
  };

  void start(Picture outgoing, Style style);
  void advance(float seconds);
  bool running() const { return done_ < 1; }
  /// Over the new screen.
  void draw(Canvas& canvas) const;

 private:
  Picture outgoing_;
  Style style_ = Style::fade;
  float done_ = 1;
};

}  // namespace yesterself
