#include "platform/gpu/triangles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace yesterself {
namespace {

constexpr int kMostCornersInQuarter = 64;

/// Enough to stay within a quarter of a pixel of a circle.
int cornersInQuarter(float radius) {
  return std::clamp(ceilInt(1.12F * std::sqrt(radius)), 1, kMostCornersInQuarter);
}

/// The corners of a polygon round a quarter of the unit circle, from the x axis to the y axis.
/// It touches the circle at both, so a straight side goes on from there exactly.
std::span<const Vec2> quarterOf(int corners) {
  static const auto kQuarters = [] {
    std::array<std::vector<Vec2>, kMostCornersInQuarter + 1> quarters;
    for (std::size_t count = 1; count < quarters.size(); ++count) {
      const float step = kFullTurn / 4 / static_cast<float>(count);
      for (std::size_t corner = 0; corner < count; ++corner) {
        quarters[count].push_back(
            rotated({1 / std::cos(step / 2), 0}, step * (static_cast<float>(corner) + 0.5F)));
      }
    }
    return quarters;
  }();
  return kQuarters[corners];
}

/// The line that runs round the shape, so far outside its edge.
Mesh::Index addContour(Mesh& mesh, const RoundShape& shape, std::span<const Vec2> quarter,
                       float outside, const Paint& paint) {
  const float radius = std::max(0.0F, shape.radius + outside);
  const float sunk = radius - (shape.radius + outside);
  const Vec2 core{std::max(0.0F, shape.core.x - sunk), std::max(0.0F, shape.core.y - sunk)};
  const std::size_t count = quarter.size();
  const Mesh::Index first = mesh.addVertices(4 * count);
  Vertex* const round = mesh.from(first);
  const VertexColour colour = vertexColour(paint.colour);
  for (std::size_t corner = 0; corner < count; ++corner) {
    const Vec2 offset = core + quarter[corner] * radius;
    const Vec2 along = shape.axis * offset.x;
    const Vec2 across = Vec2{-shape.axis.y, shape.axis.x} * offset.y;
    round[corner] = {shape.centre + along + across, colour, paint.white};
    round[2 * count - 1 - corner] = {shape.centre - along + across, colour, paint.white};
    round[2 * count + corner] = {shape.centre - along - across, colour, paint.white};
    round[4 * count - 1 - corner] = {shape.centre + along - across, colour, paint.white};
  }
  return first;
}

/// A cut across a stroke: from its middle, the ways to its two edges.
struct Rib {
  Vec2 middle;
  Vec2 outwards;
  Vec2 inwards;
};

std::vector<Rib> ribsOf(const ArcShape& arc) {
  std::vector<Rib> ribs;
  const auto addEnd = [&](float turns, float bend) {
    const Vec2 out = clockwise(turns);
    const Vec2 ahead = Vec2{-out.y, out.x} * std::sin(bend);
    const Vec2 aside = out * std::cos(bend);
    ribs.push_back({arc.centre + out * arc.radius, ahead + aside, ahead - aside});
  };
  const int endSteps = cornersInQuarter(arc.half + 0.5F) + 1;
  const float bendStep = kFullTurn / 4 / static_cast<float>(endSteps);
  const int steps = ceilInt(6 * (arc.to - arc.from) *
                            static_cast<float>(cornersInQuarter(arc.radius + arc.half)));
  for (int step = -endSteps; step < 0; ++step) {
    addEnd(arc.from, bendStep * static_cast<float>(step));
  }
  for (int step = 0; step < steps; ++step) {
    addEnd(std::lerp(arc.from, arc.to, static_cast<float>(step) / static_cast<float>(steps)), 0);
  }
  for (int step = 0; step <= endSteps; ++step) {
    addEnd(arc.to, bendStep * static_cast<float>(step));
  }
  return ribs;
}

}  // namespace

void addTriangles(Mesh& mesh, const RoundShape& shape, const Paint& paint) {
  const std::span<const Vec2> quarter = quarterOf(cornersInQuarter(shape.radius + 0.5F));
  const auto count = static_cast<Mesh::Index>(4 * quarter.size());
  const auto contour = [&](float outside) {
    // A shape that is thinner than a pixel has nowhere that is all inside it.
    outside = std::max(outside, -shape.radius - std::min(shape.core.x, shape.core.y));
    const float away =
        shape.band > 0 ? std::abs(outside + shape.band / 2) - shape.band / 2 : outside;
    return addContour(mesh, shape, quarter, outside,
                      {dimmed(paint.colour, shareOf(0.501F - away)), paint.white});
  };
  const Mesh::Index clear = contour(0.5F);
  const Mesh::Index solid = contour(-0.5F);
  mesh.addStrip(clear, solid, count, true);
  if (shape.band == 0) {
    mesh.addFan(solid, count);
    return;
  }
  Mesh::Index innerSolid = solid;
  if (shape.band > 1) {
    innerSolid = contour(0.5F - shape.band);
    mesh.addStrip(solid, innerSolid, count, true);
  }
  mesh.addStrip(innerSolid, contour(-0.5F - shape.band), count, true);
}

void addTriangles(Mesh& mesh, const ArcShape& arc, const Paint& paint) {
  const std::vector<Rib> ribs = ribsOf(arc);
  const auto row = [&](Vec2 Rib::* way, float reach, Texel colour) {
    const Mesh::Index first = mesh.addVertices(ribs.size());
    std::ranges::transform(ribs, mesh.from(first), [&](const Rib& rib) {
      return Vertex{rib.middle + rib.*way * reach, vertexColour(colour), paint.white};
    });
    return first;
  };
  const std::array rows{
      row(&Rib::outwards, arc.half + 0.5F, 0), row(&Rib::outwards, arc.half - 0.5F, paint.colour),
      row(&Rib::inwards, arc.half - 0.5F, paint.colour), row(&Rib::inwards, arc.half + 0.5F, 0)};
  for (std::size_t index = 1; index < rows.size(); ++index) {
    mesh.addStrip(rows[index - 1], rows[index], static_cast<Mesh::Index>(ribs.size()), false);
  }
}

void addTriangles(Mesh& mesh, std::span<const Side> sides, const Rect& box, const Paint& paint) {
  std::vector<Vertex> whole;
  for (const Vec2 corner : {box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)}) {
    whole.push_back({corner, vertexColour(paint.colour), paint.white});
  }
  for (const Side& side : sides) {
    cutAt(whole, side, 0.5F);
  }
  // Each side fades the part of the rim that is nearer to it than to any other.
  std::vector<Vertex> rim;
  for (const Side& side : sides) {
    rim = whole;
    cutAt(rim, {side.point, side.outwards * -1}, 0.5F);
    for (const Side& other : sides) {
      const Vec2 parting = other.outwards - side.outwards;
      const float lead = -other.distanceTo(side.point);
      if (dot(parting, parting) > 1e-8F) {
        cutAt(rim, {side.point, parting}, lead);
      } else if (&other < &side) {
        rim.clear();  // The two lie on one line, which the first has faded.
      }
    }
    for (Vertex& corner : rim) {
      corner.colour =
          vertexColour(dimmed(paint.colour, shareOf(0.501F - side.distanceTo(corner.at))));
    }
    mesh.addConvex(rim);
  }
  for (const Side& side : sides) {
    cutAt(whole, side, -0.5F);
  }
  mesh.addConvex(whole);
}

}  // namespace yesterself
