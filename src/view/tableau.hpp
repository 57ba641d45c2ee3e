#pragma once

#include <optional>

#include "view/camera.hpp"
#include "view/easing.hpp"
#include "view/palette.hpp"
#include "view/pen.hpp"
#include "view/scene.hpp"

namespace yesterself {

/// A scene while it is being drawn: what every drawing function is given.
struct Tableau {
  Tableau(const Scene& shown, const Pen& withPen);

  const Scene& scene;
  const Level& level;
  const World& world;  ///< Of the scene's two, the one whose switches and poses are shown.
  const Theme& theme;
  Pen pen;
  float seconds;  ///< Inner time with the overtime: for effects and idle movement.
  float clock;    ///< Inner time that stops with the world: for whatever the rules time.

  Rect area(ThingId id) const { return inTiles(level.area(id)); }
  bool on(ThingId id) const { return world.thing(id).on; }
  /// Seconds since a thing's switch last changed.
  float since(ThingId id) const { return seconds - inSeconds(world.thing(id).since); }
  /// A thing's switch from 0 to 1, taking `duration` seconds to go over.
  float power(ThingId id, float duration = 0.12F) const;
  /// Seconds since the event first showed. Negative if it is still to come.
  float age(const Event& event) const { return seconds - inSeconds(event.tick + 1_ticks); }
  /// The self's latest such event within `kEffectSpan`, or null.
  const Event* latest(EventKind kind, SelfId self) const;

  Vec2 between(Point before, Point after) const;
  /// The surface of a platform, with no height.
  Rect surface(std::size_t slot) const;
  /// A wobble from -1 to 1 that is only for show, and so stops for reduced motion.
  float sway(float perSecond, float phase = 0) const;
  /// From 0 to 1 and back, or steady for reduced flashing.
  float flicker(float perSecond) const;
  /// From 1 down to 0 over `life`, or always 0 for reduced flashing.
  float flash(float age, float life) const;
};

}  // namespace yesterself
