#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/input.hpp"

namespace yesterself {

inline constexpr std::array kAllKeys{Key::left, Key::right, Key::up,   Key::down,
                                     Key::jump, Key::use,   Key::drop, Key::warp};

/// `[key, start, duration]`, in the self's own ticks.
struct Press {
  Key key = Key::left;
  Ticks start;
  Ticks duration{1};

  constexpr Ticks end() const { return start + duration; }
  constexpr bool operator==(const Press&) const = default;
};

struct TimedClick {
  Ticks tick;
  Click click;
  constexpr bool operator==(const TimedClick&) const = default;
};

/// All that one self does, on its own clock. It grows with presses, not with time.
class Tape {
 public:
  Tape() = default;
  /// Takes them in any order. What starts after the first warp is left out, as is all but the
  /// first click of a tick. Of two overlapping presses of a key, the later takes over.
  explicit Tape(std::vector<Press> presses, std::vector<TimedClick> clicks = {});

  /// Ordered by start, then by key.
  std::span<const Press> presses() const { return presses_; }
  std::span<const TimedClick> clicks() const { return clicks_; }
  bool empty() const { return presses_.empty() && clicks_.empty(); }
  /// The tick of its warp.
  std::optional<Ticks> warp() const;
  /// The first tick from which it does nothing more.
  Ticks length() const;

  Input inputAt(Ticks clock) const;
  /// The latest press of `key` that starts before `clock`, or null.
  const Press* pressBefore(Key key, Ticks clock) const;
  /// The first tick from `clock` on at which it presses, holds or clicks anything.
  std::optional<Ticks> nextAction(Ticks clock) const;

  /// Writes one tick, which must not be before `length()`; a gap is idle. A key that is held but
  /// not pressed prolongs its press. With none to prolong, only a direction starts one.
  void append(Ticks clock, const Input& input);
  /// Writes `inputs` one a tick, from `clock` on.
  void append(Ticks clock, std::span<const Input> inputs);
  /// Forgets everything from `clock` on.
  void cut(Ticks clock);

  /// Whether no press is under way just before `clock` that goes on through it.
  bool idleAt(Ticks clock) const;
  /// How much time can be removed at `clock` without losing a press or a click.
  Ticks slackAt(Ticks clock) const;
  /// Moves all that lies from `clock` on. `by` must be at least `-slackAt(clock)`.
  void stretch(Ticks clock, Ticks by);

  std::size_t bytes() const;
  bool operator==(const Tape& other) const {
    return presses_ == other.presses_ && clicks_ == other.clicks_;
  }

 private:
  void add(Press press);
  std::optional<Ticks> nextStart(Ticks clock) const;

  std::vector<Press> presses_;
  std::vector<TimedClick> clicks_;
  /// Places in `presses_`, so that any tick can be looked up however long a key is held.
  std::array<std::vector<std::uint32_t>, kKeyNames.size()> byKey_;
};

/// Loop N is the one in which self N is live.
using LoopId = SelfId;

/// The input of a tick that holds `held`, after one that held `before`.
constexpr Input inputAfter(KeySet before, KeySet held) { return {held, held.without(before)}; }

}  // namespace yesterself
