#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/tape.hpp"
#include "timeline/trail.hpp"

namespace yesterself {

/// How a self fared otherwise than in the loop in which it got home.
enum class InfluenceKind : std::uint8_t {
  stopped,        ///< By a door or a gate.
  letThrough,     ///< A door or a gate that had stopped it did not.
  moved,          ///< By a platform, a conveyor, a crate or a self that it stood on.
  notMoved,       ///< What it stood on had carried it, and now stopped short.
  caught,         ///< It came to stand on something that had not been there.
  lostFooting,    ///< What it had stood on was not there.
  launched,       ///< By a spring, or off a crawler.
  notLaunched,    ///< It missed the crawler or spring that it had bounced off.
  frozen,         ///< By a stasis field.
  slowed,         ///< By a stasis field.
  notHeld,        ///< A stasis field that had frozen or slowed it did not.
  missedLoad,     ///< It did not pick up the crate or the bomb that it had.
  tookOtherLoad,  ///< It picked up one that it had not.
  sustained,      ///< A pedal held its keys down.
  notSustained,   ///< A pedal that had held them did not.
};

struct Influence {
  InfluenceKind kind = InfluenceKind::stopped;
  Ticks tick;  ///< When it began.
  Point at;    ///< The self's feet then.
  /// What did it. With neither it was a tile: cracked wall, blasted in one loop and not the other.
  std::optional<ThingId> thing;
  std::optional<SelfId> other;

  bool operator==(const Influence&) const = default;
};

/// Why a loop failed, as data.
struct Explanation {
  Failure failure;  ///< Who, when, what kind, and what killed or froze it.
  /// The latest earlier loop in which the self got home. The live self has none.
  std::optional<LoopId> reference;
  /// When it left its path of that loop, never to rejoin it. Nothing if it kept to it.
  std::optional<Ticks> diverged;
  /// The last thing that treated it differently.
  std::optional<Influence> influence;
  std::optional<int> lap;           ///< Of a self that repeats, counting from 1.
  std::optional<LoadKind> missing;  ///< What an empty-handed self should have brought.
  /// From where they part: the way that it went, and the way that took it home.
  TrailLog path;
  TrailLog formerPath;
  /// Just before it went wrong, while the live self was still out.
  Ticks goBackTo;
  /// The self's keys have never worked for it as a past self, and would fail just so had the live
  /// self stood still. The mistake is then in its own loop, from where it `diverged`.
  bool ownFault = false;
};

/// The signal by which players know a thing: the one that it drives, or the first of its `when`.
std::optional<SignalId> emblemOf(const Level& level, ThingId thing);

}  // namespace yesterself
