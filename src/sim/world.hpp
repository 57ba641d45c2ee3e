#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/blueprint.hpp"
#include "sim/body.hpp"
#include "sim/playback.hpp"

namespace yesterself {

enum class Presence : std::uint8_t { out, home, dead };

/// What a self took through the pod.
struct Keepsake {
  LoadKind kind = LoadKind::crate;
  ThingId original{};
  bool operator==(const Keepsake&) const = default;
};

struct Self {
  Body body;
  Ticks clock;       ///< The ticks of its tape that it has taken. See `placeOnTape`.
  Ticks coyote;      ///< Left in which to jump without footing.
  Ticks jumpBuffer;  ///< Left in which a pressed jump may still happen.
  Presence presence = Presence::out;
  Facing facing = Facing::right;
  bool jumping = false;  ///< Rising from its own jump, which letting go cuts short.
  bool climbing = false;
  std::optional<LoadId> carrying;
  /// What it took through the pod as the live self. It must bring that kind in every later loop.
  std::optional<Keepsake> took;
  Playback playback;

  // These explain paradoxes, and affect nothing.
  std::optional<ThingId> stoppedBy;  ///< The door or gate that it ran into on the last tick.
  std::optional<ThingId> heldBy;     ///< The stasis field that sets its pace.

  bool operator==(const Self&) const = default;
};

/// A crate or a bomb.
struct Load {
  /// A load flies on its way back to the hands of a self that lives backwards.
  enum class Place : std::uint8_t { loose, carried, gone, flying };

  Body body;  ///< While it is carried, this is where its carrier is.
  LoadKind kind = LoadKind::crate;
  Place place = Place::loose;
  bool copy = false;    ///< Came through the pod. `thing` is then its original.
  bool asleep = false;  ///< Rests on something that cannot move, so a tick skips it.
  bool lit = false;
  ThingId thing{};
  Ticks fuse;  ///< Left to burn.
  Point lastRest;

  bool operator==(const Load&) const = default;
};

struct CrawlerState {
  Body body;
  ThingId thing{};
  Ticks clock;  ///< The ticks that it has taken.
  Facing facing = Facing::right;
  bool defeated = false;

  bool operator==(const CrawlerState&) const = default;
};

/// A lift, a mover, one pan of a scale, or a crumble.
struct Platform {
  Point corner;  ///< The left end of its surface.
  Point moved;   ///< How far it went on the last tick.
  Subpixels width;
  Subpixels progress;  ///< How far a lift is along its track, or a pan has sunk.
  int weight = 0;      ///< What rests on it.
  ThingId thing{};
  bool gone = false;

  bool operator==(const Platform&) const = default;
};

/// The tile that `at` would name for a platform here.
constexpr Tile tileOf(const Platform& platform) {
  return tileAt(platform.corner + Point{kTile / 2, kTile / 2});
}

/// A shot in flight. Where it is follows from its launch: see `shotPosition`.
struct Shot {
  ThingId cannon{};
  Ticks launched;
  bool operator==(const Shot&) const = default;
};

/// The switch that every thing has. `on` is: a source driving its signal, a door open, a lift,
/// conveyor, laser, cannon or stasis field powered, a crumble stepped on.
struct ThingState {
  static constexpr Ticks kNever = -kMaxLoopLength;

  bool on = false;
  std::int16_t weight = 0;  ///< What rests on a pad.
  /// The first world tick that showed `on` as it is, or the latest press of a button or a beacon,
  /// or the latest launch by a spring.
  Ticks since = kNever;

  bool operator==(const ThingState&) const = default;
};

enum class FailureKind : std::uint8_t { died, stranded, emptyHanded, noticed, dead };

enum class FailureCause : std::uint8_t {
  spikes,
  beam,
  shot,
  crawler,
  blast,
  outsidePod,
  frozen,
  timeLimit,
  noKeepsake,
  barred,         ///< It lives backwards, and its way or its load's is shut.
  nothingToTake,  ///< It lives backwards, and no load lies where it left one.
  lapTooLong,
  sustained,  ///< Nobody is left to lift the pedal.
  noticed,
};

/// What a past self was to find, and what it did.
struct Surprise {
  Seen expected = Seen::nothing;
  Seen found = Seen::nothing;

  bool operator==(const Surprise&) const = default;
};

constexpr Seen seenAs(LoadKind kind) { return kind == LoadKind::crate ? Seen::crate : Seen::bomb; }

/// `dead` is the death of the live self; the other kinds are paradoxes.
struct Failure {
  FailureKind kind = FailureKind::dead;
  FailureCause cause = FailureCause::spikes;
  SelfId self{};
  Ticks tick;                    ///< The tick that was being taken: one before the world's.
  std::optional<ThingId> thing;  ///< What killed, held or surprised it.
  Surprise surprise;

  bool operator==(const Failure&) const = default;
};

/// Everything that changes in a loop. Copying it is saving the game.
struct World {
  Ticks tick;
  Seed seed = 0;
  std::vector<Self> selves;  ///< Oldest first, so the last is live.
  std::vector<Load> loads;   ///< The level's own in order, then copies.
  std::vector<CrawlerState> crawlers;
  std::vector<Platform> platforms;
  std::vector<Shot> shots;
  std::vector<ThingState> things;  ///< By `ThingId`.
  std::vector<Tile> blasted;       ///< Cracked wall that is gone, sorted.
  std::vector<Memory> memories;    ///< By self, but only as many as a rule has needed.
  SignalSet signals;
  std::optional<SelfId> coreHolder;
  std::optional<Failure> failure;

  SelfId liveId() const { return static_cast<SelfId>(selves.size() - 1); }
  const Self& live() const { return selves.back(); }
  const Self& self(SelfId id) const { return selves[indexOf(id)]; }
  Self& self(SelfId id) { return selves[indexOf(id)]; }
  const Load& load(LoadId id) const { return loads[indexOf(id)]; }
  Load& load(LoadId id) { return loads[indexOf(id)]; }
  const ThingState& thing(ThingId id) const { return things[indexOf(id)]; }
  ThingState& thing(ThingId id) { return things[indexOf(id)]; }

  bool operator==(const World&) const = default;
};

/// Standing on something, or hanging on a ladder.
inline bool isSupported(const Self& self) { return self.body.footing || self.climbing; }

/// The tick of its tape that a self is at. Living backwards, that is the one after its next.
constexpr Ticks placeOnTape(const Self& self) {
  const Ticks played = self.clock - self.playback.origin;
  return self.playback.manner == Manner::backwards ? -played : played;
}

bool allHome(const World& world);
/// Every self is home, and one of them brought the core.
bool won(const World& world);
/// Nothing more can happen: a failure stopped time, or every self is home.
bool over(const World& world);

/// The thing that a footing is, if it is one.
std::optional<ThingId> thingOf(const World& world, Footing footing);

/// Covers every field that can affect a later tick. The same on every machine.
std::uint64_t hashOf(const World& world);

}  // namespace yesterself
