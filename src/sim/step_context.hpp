#pragma once

#include <optional>

#include "sim/event.hpp"
#include "sim/input.hpp"
#include "sim/level.hpp"
#include "sim/load_index.hpp"
#include "sim/platform_index.hpp"
#include "sim/world.hpp"

namespace yesterself {

/// A tick being taken: what its phases share. Only the rules use this.
struct Step {
  Step(const Level& played, World& changed, Events* reported)
      : level(played), world(changed), tick(changed.tick), events(reported) {}

  const Level& level;
  World& world;
  Ticks tick;  ///< Stays behind when the world's own moves on.
  Events* events;
  LoadIndex loads;
  PlatformIndex platforms;
  std::optional<ThingId> workedByLive;  ///< The switch that the live self has used.

  void report(EventKind kind, Point at, std::optional<SelfId> self = {},
              std::optional<ThingId> thing = {}, Subpixels speed = {}) const {
    if (events != nullptr) {
      events->push_back({kind, tick, at, self, thing, speed});
    }
  }
  void report(EventKind kind, ThingId thing, std::optional<SelfId> by = {}) const {
    report(kind, centreOf(level.area(thing)), by, thing);
  }

  /// Sets a thing's switch and restarts its `since`.
  void set(ThingId thing, bool on) {
    world.thing(thing).on = on;
    world.thing(thing).since = tick + 1_ticks;
  }
  /// Sets a thing's switch and reports it, if that is a change.
  void turn(ThingId thing, bool on, Switching reported) {
    if (world.thing(thing).on != on) {
      set(thing, on);
      report(on ? reported.on : reported.off, thing);
    }
  }
  /// Turns a switch off once it has been on for `duration`.
  void countDown(ThingId thing, Ticks duration) {
    if (world.thing(thing).on && world.tick >= world.thing(thing).since + duration) {
      set(thing, false);
      report(EventKind::timedOut, thing);
    }
  }

  void forEachSelfOut(auto visit) {
    for (std::size_t index = 0; index < world.selves.size(); ++index) {
      if (world.selves[index].presence == Presence::out) {
        visit(static_cast<SelfId>(index), world.selves[index]);
      }
    }
  }
};

}  // namespace yesterself
