#pragma once

#include <optional>

#include "sim/load_index.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// The top of a platform, a crate or a head: stood on from above, and passed through otherwise.
struct Surface {
  Subpixels left;
  Subpixels right;
  Subpixels top;
  Point moved;

  constexpr bool spans(const Box& box) const { return left < box.right && box.left < right; }
};

constexpr Surface surfaceOf(const Body& body) {
  const Box box = boxOf(body);
  return {box.left, box.right, box.top, body.moved};
}

constexpr Surface surfaceOf(const Platform& platform) {
  return {platform.corner.x, platform.corner.x + platform.width, platform.corner.y, platform.moved};
}

/// Whether a loose load can be stood on.
constexpr bool bearsWeight(const Body& crate) {
  return crate.footing.on != Footing::On::nothing || crate.pace == Pace::frozen;
}

/// The crate or self that a footing is, if it can still be stood on.
inline const Body* bodyOf(const World& world, Footing footing) {
  if (footing.on == Footing::On::crate) {
    const Load& load = world.loads[footing.index];
    return load.place == Load::Place::loose && bearsWeight(load.body) ? &load.body : nullptr;
  }
  if (footing.on == Footing::On::head) {
    const Self& self = world.selves[footing.index];
    return self.presence == Presence::out ? &self.body : nullptr;
  }
  return nullptr;
}

/// The surface that a footing is, if it can still be stood on.
inline std::optional<Surface> surfaceOf(const World& world, Footing footing) {
  if (footing.on == Footing::On::platform && !world.platforms[footing.index].gone) {
    return surfaceOf(world.platforms[footing.index]);
  }
  if (const Body* body = bodyOf(world, footing)) {
    return surfaceOf(*body);
  }
  return std::nullopt;
}

inline void movePlatform(Platform& platform, Point corner) {
  platform.moved = corner - platform.corner;
  platform.corner = corner;
}

}  // namespace yesterself
