#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "platform/draw_list.hpp"

struct SDL_Texture;

namespace yesterself {

/// A texel's channels in the order that SDL's vertices have them.
struct VertexColour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;
};

constexpr VertexColour vertexColour(Texel texel) {
  return {static_cast<std::uint8_t>(texel >> 16U), static_cast<std::uint8_t>(texel >> 8U),
          static_cast<std::uint8_t>(texel), static_cast<std::uint8_t>(texel >> 24U)};
}

struct Vertex {
  Vec2 at;
  VertexColour colour;
  Vec2 uv;
};

/// Cuts off the part of a convex shape that is farther than `reach` beyond the side. The side's
/// `outwards` need not be a unit vector.
void cutAt(std::vector<Vertex>& corners, const Side& side, float reach = 0);

/// Triangles from back to front, in batches that take one draw call each.
class Mesh {
 public:
  using Index = std::uint32_t;
  struct Batch {
    SDL_Texture* texture = nullptr;
    std::span<const Vertex> vertices;
    std::span<const Index> indices;
  };
  /// Where a shape began.
  struct Start {
    std::size_t vertex = 0;
    std::size_t index = 0;
  };

  void clear();
  /// The texture of what follows.
  void use(SDL_Texture* texture);

  /// The index of the first of `count` new vertices, which the caller fills in through `from`.
  Index addVertices(std::size_t count);
  Vertex* from(Index index) { return &vertices_[starts_.back().vertex + index]; }
  /// A convex shape of `count` vertices in a row.
  void addFan(Index first, Index count);
  /// Joins two rows of `count` vertices side by side, and their ends too if they are `closed`.
  void addStrip(Index first, Index second, Index count, bool closed);
  void addConvex(std::span<const Vertex> corners);

  Start end() const { return {vertices_.size(), indices_.size()}; }
  // These change all that was added since `start`, which must be of one batch. A clip made here
  // costs no draw call, as one made by the card would.
  void clip(Start start, const Rect& area);
  void move(Start start, Vec2 by);

  std::size_t batchCount() const { return starts_.size(); }
  Batch batch(std::size_t index) const;
  /// In pixels, each counted as often as it is covered.
  double area() const;

 private:
  std::vector<Vertex> vertices_;
  std::vector<Index> indices_;  ///< Each counts from the start of its batch.
  std::vector<Start> starts_;
  std::vector<SDL_Texture*> textures_;
  std::vector<Index> uncut_;
  std::vector<Vertex> corners_;
};

}  // namespace yesterself
