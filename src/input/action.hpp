#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace yesterself {

/// What a key or a pad button can be bound to.
enum class Action : std::uint8_t {
  left,
  right,
  up,
  down,
  jump,
  use,
  warp,
  beacon,
  rewind,
  forward,
  slow,
  view,
  timeline,
  restart,
  pause,
  undo,
  redo,
  stepBack,  ///< By one tick.
  stepOn,
  fullscreen,
};

/// In the order of `Action`: the names in the settings file, and in prompts such as `{jump}`.
inline constexpr auto kActionNames = std::to_array<std::string_view>(
    {"left",   "right",  "up",      "down",      "jump",    "use",       "warp",
     "beacon", "rewind", "forward", "slow",      "view",    "timeline",  "restart",
     "pause",  "undo",   "redo",    "step_back", "step_on", "fullscreen"});
static_assert(kActionNames.size() == static_cast<std::size_t>(Action::fullscreen) + 1);

constexpr std::string_view nameOf(Action action) {
  return kActionNames[static_cast<std::size_t>(action)];
}

/// A step in a menu. These are never rebound, so that no setting can lock the player out.
enum class Nav : std::uint8_t {
  left,  ///< The four directions are the arrows, WASD, the stick and the d-pad. They repeat.
  right,
  up,
  down,
  accept,    ///< Enter, Space, A.
  back,      ///< Esc, B.
  previous,  ///< Page Up, the left shoulder.
  next,      ///< Page Down, the right shoulder.
  remove,    ///< Delete, X.
};

/// In the order of `Nav`: the names in prompts such as `{accept}`.
inline constexpr std::array<std::string_view, 9> kNavNames{"menu_left", "menu_right", "menu_up",
                                                           "menu_down", "accept",     "back",
                                                           "previous",  "next",       "remove"};

template <class Member>
class EnumSet {
 public:
  constexpr bool has(Member member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr void add(Member member) { bits_ |= bit(member); }
  constexpr void remove(Member member) { bits_ &= ~bit(member); }
  constexpr bool operator==(const EnumSet&) const = default;

 private:
  static constexpr std::uint32_t bit(Member member) { return 1U << static_cast<unsigned>(member); }
  std::uint32_t bits_ = 0;
};

using ActionSet = EnumSet<Action>;
using NavSet = EnumSet<Nav>;

}  // namespace yesterself
