#include "platform/software/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "platform/software/runs.hpp"

// Each shape is a function from a point to its distance from the shape's edge, negative inside.

namespace yesterself {
namespace {

/// The distance gives the coverage at an edge. Away from one it says how many pixels of the row
/// can be skipped or filled unseen, so it may be too small but never too large.
template <class Distance>
void paintRow(Texel* row, int y, int left, int right, Texel colour, const Distance& distance) {
  for (int x = left; x < right;) {
    const float away = distance(vec2(x, y) + Vec2{0.5F, 0.5F});
    // Most pixels looked at are near an edge. A fixed step lets the processor overlap their work.
    if (std::abs(away) < 1.5F) {
      row[x] = laidOver(dimmed(colour, shareOf(0.5F - away)), row[x]);
      ++x;
      continue;
    }
    const auto rest = static_cast<float>(right - x);
    const int alike = static_cast<int>(std::min(rest, std::abs(away) + 0.5F));
    if (away < 0) {
      blendRun({row + x, row + x + alike}, colour);
    }
    x += alike;
  }
}

template <class Distance>
void paintRows(const PixelBox& box, Texel colour, const Distance& distance) {
  for (int y = box.top; y < box.bottom; ++y) {
    paintRow(box.pixels.row(y), y, box.left, box.right, colour, distance);
  }
}

}  // namespace

void paintShape(const PixelBox& box, const Fill& fill) {
  for (int y = box.top; y < box.bottom; ++y) {
    const float down = (static_cast<float>(y) + 0.5F - fill.area.y) / fill.area.h;
    blendRun(box.run(y),
             fill.top == fill.bottom ? fill.top : between(fill.top, fill.bottom, shareOf(down)));
  }
}

void paintShape(const PixelBox& box, const RoundShape& shape) {
  const auto distance = [shape](Vec2 point) {
    const Vec2 offset = point - shape.centre;
    const Vec2 out{std::abs(dot(offset, shape.axis)) - shape.core.x,
                   std::abs(dot(offset, {-shape.axis.y, shape.axis.x})) - shape.core.y};
    const float edge =
        (out.x > 0 && out.y > 0 ? lengthOf(out) : std::max(out.x, out.y)) - shape.radius;
    return shape.band > 0 ? std::abs(edge + shape.band / 2) - shape.band / 2 : edge;
  };
  // Between the ends of a level shape, all the pixels of a row are alike.
  const float flat = shape.core.x - std::max(0.0F, shape.band + 1 - shape.radius);
  const auto column = [&](float x) {
    return nearestInt(std::clamp(x, static_cast<float>(box.left), static_cast<float>(box.right)));
  };
  const int from = column(shape.centre.x - flat);
  const int to = column(shape.centre.x + flat);
  if (shape.axis.y != 0) {
    // Of each row, only the part that the shape's breadth crosses is looked at.
    const float half = (shape.core.y + shape.radius + 0.5F) / std::abs(shape.axis.y) + 0.5F;
    for (int y = box.top; y < box.bottom; ++y) {
      const float down = static_cast<float>(y) + 0.5F - shape.centre.y;
      const float middle = shape.centre.x + down * shape.axis.x / shape.axis.y;
      paintRow(box.pixels.row(y), y, column(middle - half), column(middle + half), shape.colour,
               distance);
    }
    return;
  }
  if (to <= from) {
    paintRows(box, shape.colour, distance);
    return;
  }
  for (int y = box.top; y < box.bottom; ++y) {
    Texel* row = box.pixels.row(y);
    paintRow(row, y, box.left, from, shape.colour, distance);
    const float away = distance({shape.centre.x, static_cast<float>(y) + 0.5F});
    if (away < 0.5F) {
      blendRun({row + from, row + to}, dimmed(shape.colour, shareOf(0.5F - away)));
    }
    paintRow(row, y, to, box.right, shape.colour, distance);
  }
}

void paintShape(const PixelBox& box, const ArcShape& arc) {
  const Vec2 middle = clockwise((arc.from + arc.to) / 2);
  const Vec2 end = clockwise((arc.to - arc.from) / 2);
  paintRows(box, arc.colour, [=](Vec2 point) {
    // Turned so that the arc's middle is straight up, and folded about that line.
    const Vec2 offset = point - arc.centre;
    const Vec2 folded{std::abs(dot(offset, {-middle.y, middle.x})), -dot(offset, middle)};
    const bool beyond = end.x * folded.y - end.y * folded.x > 0;
    return (beyond ? lengthOf(folded - end * arc.radius)
                   : std::abs(lengthOf(folded) - arc.radius)) -
           arc.half;
  });
}

void paintShape(const PixelBox& box, std::span<const Side> sides, Texel colour) {
  paintRows(box, colour, [sides](Vec2 point) {
    float away = std::numeric_limits<float>::lowest();
    for (const Side& side : sides) {
      away = std::max(away, side.distanceTo(point));
    }
    return away;
  });
}

}  // namespace yesterself
