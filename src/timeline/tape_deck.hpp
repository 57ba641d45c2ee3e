#pragma once

#include <array>
#include <span>

#include "sim/step.hpp"
#include "timeline/keyboard.hpp"

namespace yesterself {

/// Runs a loop: an emulated keyboard for each tape. It allocates nothing and holds no world, so
/// one deck can advance any number of worlds in any order; it is quickest when each is at the tick
/// of the last, or the next. The level and the tapes must outlive it and not change.
class TapeDeck {
 public:
  /// Self N plays `tapes[N]`. A self with no tape stands idle; a tape with no self is unused.
  TapeDeck(const Level& level, std::span<const Tape> tapes);

  /// Takes one tick with every self on its tape.
  void advance(World& world, Events* events = nullptr);
  /// Takes one tick in which the live self gets `live` instead, if it takes the tick.
  void advance(World& world, const Input& live, Events* events = nullptr);

 private:
  const Level* level_;
  std::array<EmulatedKeyboard, kMaxLoops> keyboards_;
  std::array<Input, kMaxLoops> inputs_;
};

/// Whether the self reads its keyboard on the world's next tick.
inline bool readsKeyboard(const World& world, const Self& self) {
  return self.presence == Presence::out && takesTick(self.body, world.tick);
}

/// Whether it also moves on along its tape.
inline bool advancesTape(const World& world, const Self& self) {
  return readsKeyboard(world, self) && !self.playback.pedal;
}

/// Whether the live self has taken all of a tape that has no warp.
inline bool playedOut(const World& world, const Tape& liveTape) {
  return !liveTape.warp() && world.live().clock >= liveTape.length();
}

}  // namespace yesterself
