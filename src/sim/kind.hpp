#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/event.hpp"
#include "sim/field.hpp"
#include "sim/track.hpp"
#include "sim/tuning.hpp"

namespace yesterself {

// What a kind of thing can say of itself. A kind is a plain struct with a `kInfo`, a `fields()` and
// any of the hooks below. The rest of the game asks these, and not which kind it is.

// A level is made of things, and the rules of a thing take the level: these break the circle.
class Level;
struct Body;
struct Step;
struct World;

/// What a kind is to the bodies around it, and so what state it keeps beside its switch.
enum class Form : std::uint8_t {
  fitting,   ///< Nothing: bodies pass it by.
  barrier,   ///< Wall to those whom it `bars`. A body inside it may leave.
  block,     ///< Wall to all, which may `carry` what stands on it.
  pad,       ///< Lies on a floor. It feels each `tread`, or with no such hook is told its weight.
  zone,      ///< An area that a body can be in.
  platform,  ///< Stood on from above. It has a `Platform` for each of its `tracks`.
  load,      ///< Falls, weighs and is carried. It has a `Load`.
  creature,  ///< Falls and weighs, and selves `touch` it. It has a `CrawlerState`.
};
inline constexpr std::size_t kFormCount = indexOf(Form::creature) + 1;

/// How a kind sits in its tile.
enum class Mounting : std::uint8_t {
  floor,  ///< Only makes sense with a floor under it.
  open,   ///< Anywhere but inside a wall.
  any,    ///< Inside a wall too.
};

/// What is reported as a switch goes on and off.
struct Switching {
  EventKind on = EventKind::machineStarted;
  EventKind off = EventKind::machineStopped;
};

struct KindInfo {
  std::string_view type;
  Form form = Form::fitting;
  Mounting mounting = Mounting::open;
  Switching power;  ///< Of a kind with a `when`.
  std::string_view help;
  bool single = false;  ///< A level may have only one.
};

/// One named part of a thing's state, as a result shows it.
struct Reading {
  std::string_view name;
  std::variant<bool, int, Tile, std::string_view> value;
};
using Readings = std::vector<Reading>;

// Members that mean something by their names. So do `width` and `size`.

/// Drives its `signal` while its switch is on.
template <class K>
concept Source = requires { &K::signal; };
/// Its switch follows its `when`.
template <class K>
concept Powered = requires { &K::when; };

// Hooks at the start of a loop.

/// `tracks(at)`: the line that each of its platforms keeps to. Otherwise it has one, which is
/// still.
template <class K>
concept Travels = requires { &K::tracks; };
/// `start(level, world, id)`: changes the first state that its form gave it.
template <class K>
concept Starts = requires { &K::start; };
/// `carryOver(level, world, id, atWarp)`: keeps something of the loop before.
template <class K>
concept CarriesOver = requires { &K::carryOver; };

/// `recast(level, world, id, atWarp)`: changes how the past selves will play, once all are in
/// place.
template <class K>
concept Recasts = requires { &K::recast; };

// Hooks of a tick, in the order that they are called: kind by kind as in the list, and thing by
// thing. A static one is called once for all the things of its kind.

/// `static watch(step)`: before anything moves.
template <class K>
concept Watches = requires { &K::watch; };
/// `move(step, id)`: platforms before the loads, and all else after them.
template <class K>
concept Moves = requires { &K::move; };
/// `divertWarp(step, id, self)`: a self in the pod pressed `warp`. Returns whether something else
/// has become of it than going home.
template <class K>
concept DivertsWarps = requires { &K::divertWarp; };
/// `use(step, id, self)`: a self in reach pressed `use`.
template <class K>
concept Usable = requires { &K::use; };
/// `click(step, id, self, point)`: a self clicked somewhere.
template <class K>
concept Clickable = requires { &K::click; };
/// `tread(step, id, body, self)`: a body has moved, and stands on this pad.
template <class K>
concept Trodden = requires { &K::tread; };
/// `touch(step, id, self)`: a self has moved, and overlaps this creature.
template <class K>
concept Touched = requires { &K::touch; };
/// `static act(step)`: once the selves have moved.
template <class K>
concept Acts = requires { &K::act; };
/// `harm(step, id)`: once nothing more will move.
template <class K>
concept Harms = requires { &K::harm; };
/// `bear(step, id)`: the weights are known.
template <class K>
concept Bears = requires { &K::bear; };
/// `sense(step, id)`: a source sets its switch.
template <class K>
concept Senses = requires { &K::sense; };
/// `static respond(step)`: the signals and the power are settled.
template <class K>
concept Responds = requires { &K::respond; };

// Questions.

/// `bars(world, id, self)`: whether this barrier is wall to a self, or with none to other bodies.
template <class K>
concept Bars = requires { &K::bars; };
/// `carry(world, id)`: how far this block moves what stands on it in a tick.
template <class K>
concept Carries = requires { &K::carry; };
/// `restless(level, world, id)`: whether it may change or move a body with nobody to work it.
template <class K>
concept Restless = requires { &K::restless; };
/// `read(level, world, id)`: its state. Otherwise that is `on`, if it is a source or is powered.
template <class K>
concept Reads = requires { &K::read; };

}  // namespace yesterself
