#pragma once

#include <optional>

#include "sim/crate_index.hpp"
#include "sim/event.hpp"
#include "sim/input.hpp"
#include "sim/level.hpp"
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
  CrateIndex crates;
  PlatformIndex platforms;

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
  void turn(ThingId thing, bool on, EventKind turnedOn, EventKind turnedOff) {
    if (world.thing(thing).on != on) {
      set(thing, on);
      report(on ? turnedOn : turnedOff, thing);
    }
  }
  /// Passes a source's switch on to its signal.
  void drive(ThingId source, const Signal& signal) {
    if (world.thing(source).on) {
      world.signals[indexOf(signal.id)] = true;
    }
  }
  /// Switches each thing of a kind by its `when`.
  template <class K>
  void power(EventKind turnedOn, EventKind turnedOff) {
    for (const ThingId id : level.all<K>()) {
      turn(id, holds(level.get<K>(id).when, world.signals), turnedOn, turnedOff);
    }
  }
  /// Drives the signals of a kind that stays on for its `duration`.
  template <class K>
  void countDown() {
    for (const ThingId id : level.all<K>()) {
      const K& source = level.get<K>(id);
      if (world.thing(id).on && world.tick >= world.thing(id).since + source.duration) {
        set(id, false);
        report(EventKind::timedOut, id);
      }
      drive(id, source.signal);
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
