#include "platform/gpu/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace yesterself {
namespace {

Vertex vertexBetween(const Vertex& from, const Vertex& to, float share) {
  const auto channel = [share](float a, float b) {
    return static_cast<std::uint8_t>(nearestInt(a + (b - a) * share));
  };
  const Vec2 uv = mix(from.uv, to.uv, share);
  return {mix(from.at, to.at, share),
          {channel(from.colour.r, to.colour.r), channel(from.colour.g, to.colour.g),
           channel(from.colour.b, to.colour.b), channel(from.colour.a, to.colour.a)},
          {std::clamp(uv.x, 0.0F, 1.0F), std::clamp(uv.y, 0.0F, 1.0F)}};
}

/// A bit for each side of the area, in the order left, top, right, bottom.
unsigned sidesPassed(const Rect& area, Vec2 at) {
  return (at.x < area.x ? 1U : 0U) | (at.y < area.y ? 2U : 0U) | (at.x > area.right() ? 4U : 0U) |
         (at.y > area.bottom() ? 8U : 0U);
}

}  // namespace

void cutAt(std::vector<Vertex>& corners, const Side& side, float reach) {
  const std::size_t count = corners.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Vertex from = corners[index];
    const Vertex to = corners[index + 1 < count ? index + 1 : 0];
    const float start = side.distanceTo(from.at) - reach;
    const float end = side.distanceTo(to.at) - reach;
    if (start <= 0) {
      corners.push_back(from);
    }
    // Always from the inside, so that two triangles cut a side that they share at the same place.
    if (start < 0 && end > 0) {
      corners.push_back(vertexBetween(from, to, start / (start - end)));
    } else if (start > 0 && end < 0) {
      corners.push_back(vertexBetween(to, from, end / (end - start)));
    }
  }
  corners.erase(corners.begin(), corners.begin() + static_cast<std::ptrdiff_t>(count));
}

void Mesh::clear() {
  vertices_.clear();
  indices_.clear();
  starts_.clear();
  textures_.clear();
}

void Mesh::use(SDL_Texture* texture) {
  if (textures_.empty() || textures_.back() != texture) {
    starts_.push_back(end());
    textures_.push_back(texture);
  }
}

Mesh::Index Mesh::addVertices(std::size_t count) {
  const std::size_t first = vertices_.size();
  vertices_.resize(first + count);
  return static_cast<Index>(first - starts_.back().vertex);
}

void Mesh::addFan(Index first, Index count) {
  for (Index corner = first + 2; corner < first + count; ++corner) {
    indices_.push_back(first);
    indices_.push_back(corner - 1);
    indices_.push_back(corner);
  }
}

void Mesh::addStrip(Index first, Index second, Index count, bool closed) {
  const Index quads = closed ? count : count - 1;
  const std::size_t before = indices_.size();
  indices_.resize(before + std::size_t{6} * quads);
  Index* out = &indices_[before];
  for (Index one = 0; one < quads; ++one) {
    const Index next = one + 1 < count ? one + 1 : 0;
    *out++ = first + one;
    *out++ = first + next;
    *out++ = second + one;
    *out++ = second + one;
    *out++ = first + next;
    *out++ = second + next;
  }
}

void Mesh::addConvex(std::span<const Vertex> corners) {
  if (corners.size() >= 3) {
    const auto first = static_cast<Index>(vertices_.size() - starts_.back().vertex);
    vertices_.insert(vertices_.end(), corners.begin(), corners.end());
    addFan(first, static_cast<Index>(corners.size()));
  }
}

void Mesh::clip(Start start, const Rect& area) {
  const std::array<Side, 4> sides{{{area.corner(), {-1, 0}},
                                   {area.corner(), {0, -1}},
                                   {area.at(1, 1), {1, 0}},
                                   {area.at(1, 1), {0, 1}}}};
  uncut_.assign(indices_.begin() + static_cast<std::ptrdiff_t>(start.index), indices_.end());
  indices_.resize(start.index);
  for (std::size_t at = 0; at < uncut_.size(); at += 3) {
    const auto triangle = std::span(uncut_).subspan(at, 3);
    unsigned byAny = 0;
    unsigned byAll = ~0U;
    for (const Index corner : triangle) {
      const unsigned passed = sidesPassed(area, from(corner)->at);
      byAny |= passed;
      byAll &= passed;
    }
    if (byAny == 0) {
      indices_.insert(indices_.end(), triangle.begin(), triangle.end());
    } else if (byAll == 0) {
      corners_ = {*from(triangle[0]), *from(triangle[1]), *from(triangle[2])};
      for (unsigned side = 0; side < sides.size(); ++side) {
        if ((byAny & (1U << side)) != 0) {
          cutAt(corners_, sides[side]);
        }
      }
      addConvex(corners_);
    }
  }
}

void Mesh::move(Start start, Vec2 by) {
  for (Vertex& vertex : std::span(vertices_).subspan(start.vertex)) {
    vertex.at = vertex.at + by;
  }
}

Mesh::Batch Mesh::batch(std::size_t index) const {
  const Start first = starts_[index];
  const Start last = index + 1 < starts_.size() ? starts_[index + 1] : end();
  return {textures_[index], std::span(vertices_).subspan(first.vertex, last.vertex - first.vertex),
          std::span(indices_).subspan(first.index, last.index - first.index)};
}

double Mesh::area() const {
  double total = 0;
  for (std::size_t index = 0; index < batchCount(); ++index) {
    const Batch one = batch(index);
    for (std::size_t at = 0; at < one.indices.size(); at += 3) {
      const Vec2 corner = one.vertices[one.indices[at]].at;
      const Vec2 a = one.vertices[one.indices[at + 1]].at - corner;
      const Vec2 b = one.vertices[one.indices[at + 2]].at - corner;
      total += std::abs(a.x * b.y - a.y * b.x) / 2;
    }
  }
  return total;
}

}  // namespace yesterself
