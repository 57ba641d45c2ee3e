#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <variant>
#include <vector>

#include "platform/picture.hpp"

// A frame as plain data: all that a back end has to know. `Canvas` writes it. Lengths are in
// pixels, and a smooth edge fades over the one pixel that straddles it.

namespace yesterself {

/// Whole pixels, shaded from top to bottom.
struct Fill {
  Rect area;
  Texel top = 0;
  Texel bottom = 0;
};

/// All within `radius` of a rectangle: a rounded box, a disc, a line, or the outline of one.
struct RoundShape {
  Vec2 centre;
  Vec2 core;  ///< Half the rectangle's length and width.
  float radius = 0;
  Texel colour = 0;
  float band = 0;   ///< How far in from the edge it is painted, or 0 for all the way.
  Vec2 axis{1, 0};  ///< The unit vector along its length.
};

/// All within `half` of part of a circle.
struct ArcShape {
  Vec2 centre;
  float radius = 0;
  float half = 0;
  float from = 0;  ///< In turns, clockwise from the top.
  float to = 0;
  Texel colour = 0;
};

/// One side of a convex shape.
struct Side {
  Vec2 point;
  Vec2 outwards;  ///< A unit vector.

  float distanceTo(Vec2 place) const { return dot(place - point, outwards); }
};

struct ConvexShape {
  std::size_t firstSide = 0;  ///< In `DrawList::sides`.
  std::size_t sideCount = 0;
  Texel colour = 0;
};

/// A spot of `glowImage` over a square of whole pixels.
struct Glow {
  Rect area;
  Texel colour = 0;
};

/// Part of a picture over a parallelogram with hard edges, multiplied by `tint`.
struct Stamp {
  Picture picture;
  Rect source;
  Vec2 corner;
  Vec2 across;
  Vec2 down;
  Texel tint = kWhiteTexel;
};

/// Takes what is under it `amount` of the way to a monochrome in which white becomes `tint`.
struct Drain {
  Texel tint = 0;
  Share amount = 0;
};

/// Moves what is under it, which is opaque, to the right. What leaves comes back at the left.
struct Slide {
  int pixels = 0;  ///< Less than its width.
};

struct Mark {
  std::variant<Fill, RoundShape, ArcShape, ConvexShape, Glow, Stamp, Drain, Slide> what;
  Rect box;          ///< The whole pixels that it may touch.
  bool cut = false;  ///< A clip has made the box smaller than the shape.
};

/// Marks from back to front, on a picture that starts transparent.
struct DrawList {
  PixelSize size;
  std::vector<Mark> marks;
  std::vector<Side> sides;

  std::span<const Side> sidesOf(const ConvexShape& shape) const {
    return std::span(sides).subspan(shape.firstSide, shape.sideCount);
  }
};

}  // namespace yesterself
