#pragma once

#include <memory>
#include <ostream>
#include <vector>

#include "support/scenes.hpp"
#include "timeline/run.hpp"
#include "timeline/timeline.hpp"

// Levels and tapes that the tests of the timeline share.

namespace yesterself {

inline constexpr int kHallFloor = 6;
inline constexpr Tile kHallPod{15, kHallFloor - 1};

/// A long flat room with the pod in the middle, so that a self put off its stride misses the pod.
/// The core is 12 tiles to the right. The first thing is a lever in the pod that drives "a".
Blueprint hall(std::vector<Thing> things = {});
/// The tile of the hall in which a self stands.
constexpr Tile inHall(int x) { return {x, kHallFloor - 1}; }

/// A plate in the pod opens the door to the core. A wall is just left of the pod.
Blueprint plateAndDoor();
/// In `plateAndDoor`: runs at the door and back, and so fetches the core if it is open.
Tape fetchTape();

Press press(Key key, int start, int duration = 1);
Tape warpAt(int tick);

Timeline timelineOf(Blueprint blueprint, std::vector<Tape> tapes = {});
/// Plays `ticks` with these keys down.
void hold(Timeline& timeline, KeySet keys, int ticks);
/// Warps, runs the loop out, and goes on to wherever play continues.
void warpAndResume(Timeline& timeline);

/// A random level that is sure to have one of the five rules of time, which take turns by `turn`.
Blueprint randomLevelUnder(Dice& dice, int turn);

/// Random keys for the live self of `start`, ending with a warp at its last moment in the pod.
Tape randomErrand(Dice& dice, const Level& level, std::vector<Tape> earlier, World start);
/// Up to `count` such tapes.
std::vector<Tape> randomErrands(Dice& dice, const Level& level, int count);

inline void PrintTo(Ticks ticks, std::ostream* out) { *out << ticks.count << " ticks"; }
inline void PrintTo(const Press& one, std::ostream* out) {
  *out << kKeyNames[indexOf(one.key)] << ' ' << one.start.count << '+' << one.duration.count;
}

}  // namespace yesterself
