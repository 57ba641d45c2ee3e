#pragma once

#include <optional>
#include <span>
#include <vector>

#include "platform/rect.hpp"
#include "sim/event.hpp"
#include "sim/level.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// No effect outlasts this, so a scene needs no older events.
inline constexpr Ticks kEffectSpan = 2_seconds;

struct ViewOptions {
  bool reducedMotion = false;    ///< No shake, parallax, drifting motes or wobble.
  bool reducedFlashing = false;  ///< No flashes or flicker.
};

/// A line through the places of a self's feet, drawn at the height of its middle.
struct DrawnPath {
  enum class Style : std::uint8_t {
    forecast,  ///< Dots that fade with distance.
    expected,  ///< Of a paradox: the dashed way that it once went.
    actual,    ///< Of a paradox: the solid way that it went this time, ending in a cross.
  };

  SelfId self{};
  Style style = Style::forecast;
  std::vector<Point> feet;
};

/// A ring over a self's head.
struct Countdown {
  SelfId self{};
  Ticks left;
  Ticks total;           ///< The ring is full when this much is left.
  bool warning = false;  ///< It counts down to a paradox.
};

/// A self that touches nothing: a later one in a retake, a forgotten one, or a rehearsal.
struct OutlineSelf {
  SelfId self{};
  Point feet;
  Facing facing = Facing::right;
};

/// Where the live self's load would come to rest.
struct Landing {
  LoadKind kind = LoadKind::crate;
  Point feet;
  std::vector<Point> flight;  ///< The centres along a throw, or empty.
};

/// What play adds to the picture of the world.
struct Overlays {
  std::vector<DrawnPath> trails;
  std::vector<Countdown> countdowns;
  std::vector<OutlineSelf> outlines;
  std::optional<Landing> landing;
  std::vector<ThingId> highlighted;   ///< Each gets corner brackets.
  std::optional<Point> paradoxAhead;  ///< The feet of a self at a paradox still to come.
  std::optional<ThingId> pointedAt;   ///< Its wires light up.
  bool allWires = false;              ///< Otherwise they are faint until they matter.
  bool edgeMarkers = true;            ///< For selves out of sight.
  bool helpingSigns = true;           ///< Whether those that wait for a failed try are there.
};

/// All that a frame shows. The same scene always gives the same pixels.
struct Scene {
  const Level& level;
  const World& before;
  const World& after;  ///< One tick later in the same loop, or the same world.
  float fraction = 0;  ///< How far from `before` to `after`, from 0 to 1.
  /// This loop's events, of at least the last `kEffectSpan`. Older and later ones are ignored.
  std::span<const Event> events;
  /// Seconds since a failure or a win stopped the world, in which its effects play out.
  float overtime = 0;
  /// Seconds since the player won, in which the town goes on moving while the win is replayed.
  float awake = 0;
  /// From 0 to 1: how strongly the picture shows that time is running backwards.
  float rewind = 0;
  ViewOptions options;
  Overlays overlays;
};

/// Inner time in seconds from the start of the loop, with the overtime.
float secondsOf(const Scene& scene);
/// Where a self's feet are drawn, in tiles.
Vec2 feetOf(const Scene& scene, SelfId id);
/// What the camera should follow: the self that failed, or else the live one.
Vec2 focusOf(const Scene& scene);

}  // namespace yesterself
