#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "platform/blend.hpp"
#include "platform/canvas.hpp"

// Each shape is a function from a point to its distance from the shape's edge, negative inside.

namespace yesterself {
namespace {

/// The distance gives the coverage at an edge. Away from one it says how many pixels of the row
/// can be skipped or filled unseen, so it may be too small but never too large.
template <class Distance>
void paintShape(Canvas& canvas, const Rect& reach, Colour colour, Distance distance) {
  const Texel texel = texelOf(colour);
  const PixelBox box(reach.inset(-0.5F), canvas.clip());
  for (int y = box.top; y < box.bottom && colour.a > 0; ++y) {
    const std::span<Texel> row = canvas.image().row(y);
    for (int x = box.left; x < box.right;) {
      const float away = distance(vec2(x, y) + Vec2{0.5F, 0.5F});
      const auto left = static_cast<float>(box.right - x);
      const int alike = std::max(1, static_cast<int>(std::min(left, std::abs(away) + 0.5F)));
      if (away <= -0.5F) {
        blendRun(row.subspan(x, alike), texel);
      } else if (away < 0.5F) {
        row[x] = laidOver(dimmed(texel, shareOf(0.5F - away)), row[x]);
      }
      x += alike;
    }
  }
}

auto roundRectDistance(const Rect& area, float radius) {
  radius = std::max(0.0F, std::min({radius, area.w / 2, area.h / 2}));
  return [centre = area.centre(), core = area.inset(radius).size() / 2, radius](Vec2 point) {
    const Vec2 out{std::abs(point.x - centre.x) - core.x, std::abs(point.y - centre.y) - core.y};
    return (out.x > 0 && out.y > 0 ? lengthOf(out) : std::max(out.x, out.y)) - radius;
  };
}

/// A stroke thinner than a pixel is drawn a pixel wide and fainter.
Colour thinned(Colour colour, float thickness) { return faded(colour, thickness); }
float halfStroke(float thickness) { return std::max(thickness, 1.0F) / 2; }

}  // namespace

void Canvas::roundRect(const Rect& area, float radius, Colour colour) {
  if (!area.empty()) {
    paintShape(*this, area, colour, roundRectDistance(area, radius));
  }
}

void Canvas::outline(const Rect& area, float radius, float thickness, Colour colour) {
  if (area.empty()) {
    return;
  }
  const float half = halfStroke(thickness);
  paintShape(*this, area, thinned(colour, thickness),
             [half, edge = roundRectDistance(area, radius)](Vec2 point) {
               return std::abs(edge(point) + half) - half;
             });
}

void Canvas::disc(Vec2 centre, float radius, Colour colour) {
  if (radius > 0) {
    paintShape(*this, rectAround(centre, 2 * radius), thinned(colour, 2 * radius),
               [=](Vec2 point) { return lengthOf(point - centre) - radius; });
  }
}

void Canvas::ring(Vec2 centre, float radius, float thickness, Colour colour) {
  const float half = halfStroke(thickness);
  paintShape(*this, rectAround(centre, 2 * (radius + half)), thinned(colour, thickness),
             [=](Vec2 point) { return std::abs(lengthOf(point - centre) - radius) - half; });
}

void Canvas::arc(Vec2 centre, float radius, float thickness, float from, float to, Colour colour) {
  if (to <= from) {
    return;
  }
  const float half = halfStroke(thickness);
  const Vec2 middle = clockwise((from + to) / 2);
  const Vec2 end = clockwise(std::min(to - from, 1.0F) / 2);
  paintShape(
      *this, rectAround(centre, 2 * (radius + half)), thinned(colour, thickness), [=](Vec2 point) {
        // Turned so that the arc's middle is straight up, and folded about that line.
        const Vec2 offset = point - centre;
        const Vec2 folded{std::abs(dot(offset, {-middle.y, middle.x})), -dot(offset, middle)};
        const bool beyond = end.x * folded.y - end.y * folded.x > 0;
        return (beyond ? lengthOf(folded - end * radius) : std::abs(lengthOf(folded) - radius)) -
               half;
      });
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Colour colour) {
  const float half = halfStroke(thickness);
  const Vec2 along = to - from;
  const Vec2 toShare = along / std::max(dot(along, along), 1e-6F);
  paintShape(
      *this, rectBetween(from, to).inset(-half), thinned(colour, thickness), [=](Vec2 point) {
        const Vec2 offset = point - from;
        return lengthOf(offset - along * std::clamp(dot(offset, toShare), 0.0F, 1.0F)) - half;
      });
}

void Canvas::polygon(std::span<const Vec2> corners, Colour colour) {
  if (corners.size() < 3) {
    return;
  }
  Vec2 least = corners.front();
  Vec2 most = least;
  Vec2 middle;
  for (const Vec2 corner : corners) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    middle = middle + corner / static_cast<float>(corners.size());
  }
  std::vector<Vec2> outwards;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
    Vec2 normal = side == Vec2{} ? corners[i] - middle : Vec2{side.y, -side.x};
    normal = normal / std::max(lengthOf(normal), 1e-6F);
    outwards.push_back(dot(normal, corners[i] - middle) < 0 ? normal * -1 : normal);
  }
  paintShape(*this, rectBetween(least, most), colour, [&](Vec2 point) {
    float away = std::numeric_limits<float>::lowest();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      away = std::max(away, dot(point - corners[i], outwards[i]));
    }
    return away;
  });
}

}  // namespace yesterself
