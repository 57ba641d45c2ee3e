#include "platform/gpu/dots.hpp"

#include <cstddef>

namespace yesterself {
namespace {

constexpr int kDotSide = 32;
constexpr int kDots = 29;
// In pixels.
constexpr float kLeastDotRadius = 0.5F;
constexpr float kDotRadiusStep = 0.25F;

int dotFor(float radius) { return nearestInt((radius - kLeastDotRadius) / kDotRadiusStep); }

}  // namespace

Image dotsImage() {
  constexpr float kHalf = kDotSide / 2.0F;
  Image dots({kDots * kDotSide, kDotSide});
  for (int y = 0; y < kDotSide; ++y) {
    for (int x = 0; x < dots.width(); ++x) {
      const int dot = x / kDotSide;
      const float reach = kLeastDotRadius + kDotRadiusStep * static_cast<float>(dot) + 0.5F;
      const float away = lengthOf(vec2(x % kDotSide, y) - Vec2{kHalf - 0.5F, kHalf - 0.5F}) / kHalf;
      dots.row(y)[x] = dimmed(kWhiteTexel, shareOf(reach * (1 - away)));
    }
  }
  return dots;
}

bool isCutFromADot(const RoundShape& shape) {
  return shape.band == 0 && shape.core.y == 0 && shape.radius >= kLeastDotRadius &&
         shape.radius <= kLeastDotRadius + kDotRadiusStep * (kDots - 1);
}

void addCutFromADot(Mesh& mesh, const RoundShape& shape, Texel colour, const Rect& dots) {
  const float reach = shape.radius + 0.5F;
  const Vec2 aside = Vec2{-shape.axis.y, shape.axis.x} * reach;
  const auto dot = static_cast<float>(dotFor(shape.radius));
  // A line is the dot's two halves, with its middle column stretched between them.
  const Mesh::Index count = shape.core.x > 0 ? 4 : 2;
  const Mesh::Index first = mesh.addVertices(std::size_t{2} * count);
  Vertex* const vertices = mesh.from(first);
  const auto cut = [&](Mesh::Index index, float along, float share) {
    const Vec2 middle = shape.centre + shape.axis * along;
    const float across = (dot + share) / kDots;
    vertices[index] = {middle - aside, vertexColour(colour), dots.at(across, 0)};
    vertices[count + index] = {middle + aside, vertexColour(colour), dots.at(across, 1)};
  };
  cut(0, -shape.core.x - reach, 0);
  if (count > 2) {
    cut(1, -shape.core.x, 0.5F);
    cut(2, shape.core.x, 0.5F);
  }
  cut(count - 1, shape.core.x + reach, 1);
  mesh.addStrip(first, first + count, count, false);
}

}  // namespace yesterself
