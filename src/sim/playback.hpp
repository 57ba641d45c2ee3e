#pragma once

#include <cstdint>
#include <optional>

#include "sim/geometry.hpp"
#include "sim/hasher.hpp"
#include "sim/journal.hpp"
#include "sim/units.hpp"

// What the rules of time keep in a world. Each rule is a kind of thing, and lives in its file.

namespace yesterself {

enum class LoadKind : std::uint8_t { crate, bomb };

/// How a past self goes through its tape.
enum class Manner : std::uint8_t {
  forwards,
  forgotten,  ///< Not at all: it is home from the start. See `Slate`.
  backwards,  ///< See `Hourglass`.
  repeating,  ///< See `Metronome`.
};

struct Playback {
  Manner manner = Manner::forwards;
  /// The self's own clock when it is at the start of its tape.
  Ticks origin;
  /// The `Pedal` that keeps it at its place on the next tick,
  std::optional<ThingId> pedal;
  /// and for how long it has done so with no live self left to lift it.
  Ticks abandoned;

  bool operator==(const Playback&) const = default;
};

/// How the live self stood after one of its ticks.
struct Imprint {
  /// A load in its hands, or on the way from them to where it first comes to rest.
  struct Burden {
    enum class Stage : std::uint8_t { held, flying, landed };

    LoadId id{};
    LoadKind kind = LoadKind::crate;
    Stage stage = Stage::held;
    Point feet;  ///< While it is held, where it was found.

    bool operator==(const Burden&) const = default;
  };

  Point feet;
  Point velocity;
  Facing facing = Facing::right;
  bool climbing = false;
  std::optional<ThingId> worked;  ///< On this tick.
  std::optional<Burden> burden;

  bool operator==(const Imprint&) const = default;
  void hashInto(Hasher& hasher) const {
    hasher.add(feet, velocity, facing, climbing, worked, burden.has_value());
    if (burden) {
      hasher.add(burden->id, burden->kind, burden->stage, burden->feet);
    }
  }
};

/// What a self can tell apart.
enum class Seen : std::uint8_t { nothing, self, crate, bomb, crawler, door };

struct Glimpse {
  Seen seen = Seen::nothing;
  Facing facing = Facing::right;

  bool operator==(const Glimpse&) const = default;
  void hashInto(Hasher& hasher) const { hasher.add(seen, facing); }
};

/// What a self lived through in its own loop, where a rule will need that again.
struct Memory {
  Journal<Imprint> path;
  Journal<Glimpse> sights;

  bool operator==(const Memory&) const = default;
};

}  // namespace yesterself
