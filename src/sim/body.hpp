#pragma once

#include <cstdint>
#include <optional>

#include "sim/field.hpp"

namespace yesterself {

/// What a body stands on.
struct Footing {
  enum class On : std::uint8_t {
    nothing,
    tile,
    fixture,   ///< A door, a gate or a conveyor; `index` is its `ThingId`.
    platform,  ///< `index` is into `World::platforms`.
    crate,     ///< `index` is into `World::loads`. Under another load, it may be a bomb.
    head,      ///< `index` is into `World::selves`.
  };

  On on = On::nothing;
  std::uint16_t index = 0;

  explicit operator bool() const { return on != On::nothing; }
  bool operator==(const Footing&) const = default;
};

/// What selves, loads and crawlers share: a box that falls.
struct Body {
  Point feet;      ///< The middle of its bottom edge.
  Point velocity;  ///< Its own, without that of what carries it.
  Point moved;     ///< How far it went on the last tick.
  Subpixels halfWidth;
  Subpixels height;
  Footing footing;
  Pace pace = Pace::normal;  ///< For the next tick.

  bool operator==(const Body&) const = default;
};

constexpr Box boxOf(const Body& body) {
  return {body.feet.x - body.halfWidth, body.feet.y - body.height, body.feet.x + body.halfWidth,
          body.feet.y};
}

constexpr Point centreOf(const Body& body) { return {body.feet.x, body.feet.y - body.height / 2}; }

/// The tile that its centre is in.
constexpr Tile tileOf(const Body& body) { return tileAt(centreOf(body)); }

/// Whether the body takes the world's tick `tick`. A slowed one takes the even ticks.
constexpr bool takesTick(const Body& body, Ticks tick) {
  return body.pace == Pace::normal || (body.pace == Pace::slowed && tick.count % 2 == 0);
}

}  // namespace yesterself
