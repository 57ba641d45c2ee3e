#pragma once

#include <optional>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/keyboard.hpp"

namespace yesterself {

/// The player's keys: events go in whenever they come, and one `Input` comes out a tick.
/// The one button for using and dropping is `Key::use`.
class RealKeyboard final : public Keyboard {
 public:
  /// A key that is already down is repeating, which changes nothing.
  void keyDown(Key key);
  void keyUp(Key key);
  void click(Click click);

  /// Call after a warp, a rewind or a menu. Taps that no tick has read are forgotten. Directions
  /// that are down carry over, a held jump goes on but starts nothing, and the rest need a fresh
  /// press.
  void carryOver();
  /// Call when the window loses focus.
  void releaseAll();

  /// Whether a press or a click waits for a tick: what starts a loop, or play after a rewind.
  bool hasFreshPress() const { return !fresh_.empty() || click_.has_value(); }
  KeySet down() const { return down_; }

  /// A key that went down and up since the last reading is held for this one.
  Input read(Ticks clock) override;

 private:
  KeySet down_;
  KeySet fresh_;
  KeySet spent_;  ///< Down since before `carryOver`, and ignored until let go.
  std::optional<Click> click_;
};

/// Whether the window would record a warp now: the live self has acted, and is in the pod.
bool mayWarp(const Level& level, const World& world, const Tape& tape);

/// The live self's keyboard. It writes what `source` says to the tape, and answers from the tape,
/// so that play and replay cannot differ. On the way `use` becomes `drop` if the self is carrying
/// or holds up or down, and a warp is left out unless `mayWarp`.
class Recorder final : public Keyboard {
 public:
  Recorder(Keyboard& source, Tape& tape, const Level& level, const World& world)
      : source_(&source), tape_(&tape), level_(&level), world_(&world) {}

  Input read(Ticks clock) override;

 private:
  Keyboard* source_;
  Tape* tape_;
  const Level* level_;
  const World* world_;
};

}  // namespace yesterself
