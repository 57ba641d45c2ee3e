#pragma once

#include <cstddef>

#include "game/town/town.hpp"
#include "platform/canvas.hpp"
#include "view/pen.hpp"

namespace yesterself {

/// The middle of the Clock's dial, from the foot of its hill.
inline constexpr Vec2 kDialPlace{0, -408};

/// A view of the town. The street and the Clock's hill behind it each have their own place and
/// scale, in pixels.
struct Framing {
  float x = 0;       ///< Of the town, at the middle of the canvas.
  float street = 0;  ///< How far down the canvas.
  float scale = 1;
  Vec2 hill;
  float hillScale = 1;

  Pen streetPen(Canvas& canvas) const;
  Pen hillPen(Canvas& canvas) const { return {canvas, snapped(hill), hillScale}; }
};

/// How many houses a wide view holds: fewer in a tall window.
std::size_t housesInView(const Rect& stage);

// `stage` is the part of the canvas that nothing covers. The picture runs on beyond it.

Framing wideFraming(const Town& town, const Rect& stage, float x);
Framing closeFraming(const Town& town, const Rect& stage, float x);
Framing clockFraming(const Rect& stage, float x);
Framing dialFraming(const Rect& stage, float x);

}  // namespace yesterself
