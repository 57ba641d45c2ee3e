#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/geometry.hpp"

namespace yesterself {

enum class EventKind : std::uint8_t {
  jumped,
  landed,  ///< A self.
  bumped,  ///< A head hit a ceiling.
  grabbedLadder,
  tookCore,
  warped,
  died,
  paradox,  ///< Any but a death, which is `died`.
  won,
  pickedUp,
  dropped,
  threw,
  loadLanded,
  missed,   ///< A `use` or a `drop` with nothing to work on.
  clicked,  ///< Every click, on a beacon or not.
  plateOn,
  plateOff,
  leverFlipped,
  buttonPressed,
  beaconLit,
  timedOut,  ///< A button or a beacon.
  timerOn,
  timerOff,
  doorOpened,
  doorShut,
  machineStarted,  ///< A lift, a conveyor or a cannon.
  machineStopped,
  laserOn,
  laserOff,
  stasisOn,
  stasisOff,
  froze,  ///< A body was frozen or slowed.
  thawed,
  sprang,
  crumbleCracked,
  crumbleFell,
  fuseLit,
  exploded,
  wallBlasted,
  shotFired,
  shotBurst,
  crawlerTurned,
  crawlerDefeated,
  forgot,
  hourglassTurned,
  lapped,  ///< A self that repeats began again.
  pedalDown,
  pedalUp,
  lampOn,
  lampOff,
};

/// In the order of `EventKind`.
inline constexpr auto kEventNames = std::to_array<std::string_view>({
    "jumped",
    "landed",
    "bumped",
    "grabbed_ladder",
    "took_core",
    "warped",
    "died",
    "paradox",
    "won",
    "picked_up",
    "dropped",
    "threw",
    "load_landed",
    "missed",
    "clicked",
    "plate_on",
    "plate_off",
    "lever_flipped",
    "button_pressed",
    "beacon_lit",
    "timed_out",
    "timer_on",
    "timer_off",
    "door_opened",
    "door_shut",
    "machine_started",
    "machine_stopped",
    "laser_on",
    "laser_off",
    "stasis_on",
    "stasis_off",
    "froze",
    "thawed",
    "sprang",
    "crumble_cracked",
    "crumble_fell",
    "fuse_lit",
    "exploded",
    "wall_blasted",
    "shot_fired",
    "shot_burst",
    "crawler_turned",
    "crawler_defeated",
    "forgot",
    "hourglass_turned",
    "lapped",
    "pedal_down",
    "pedal_up",
    "lamp_on",
    "lamp_off",
});
static_assert(kEventNames.size() == indexOf(EventKind::lampOff) + 1);

/// Something that happened, for sounds, particles and traces. The rules never read one.
struct Event {
  EventKind kind = EventKind::jumped;
  Ticks tick;  ///< The tick that was being taken; the world one later shows the result.
  Point at;    ///< The feet for jumps, landings and launches, and otherwise a centre.
  std::optional<SelfId> self;
  std::optional<ThingId> thing;
  Subpixels speed;  ///< Of a landing.

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace yesterself
