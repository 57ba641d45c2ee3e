#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/input.hpp"
#include "sim/world.hpp"

namespace yesterself::solving {

/// The tile that a body stands in, or would if it were on the nearest floor line.
constexpr Tile placeOf(const Body& body) {
  return {tileIndex(body.feet.x), tileIndex(body.feet.y + kTile / 2) - 1};
}

constexpr KeySet keyTowards(int way) {
  return way == 0 ? KeySet{} : KeySet{way < 0 ? Key::left : Key::right};
}

/// One part of an errand. It steers by where the self is, so it bears being a little off.
struct Leg {
  enum class Kind : std::uint8_t {
    walk,
    climb,
    jump,  ///< From a stand in the middle of `from`.
    leap,  ///< A running jump from the very edge.
    fall,  ///< Off the edge.
    dropThrough,
    soar,  ///< Steers a self that is in the air already.
    press,
  };

  Kind kind = Kind::press;
  std::int8_t way = 0;  ///< Of the run up to a leap or a fall.
  KeySet keys;          ///< Of a press.
  /// How long a press lasts, a leap waits beyond the edge, or another flight goes straight up.
  Ticks time;
  Tile from;
  std::optional<Tile> to;  ///< Ending anywhere else ends the errand.
  Subpixels aim;           ///< Where to steer; with `onto`, from the left end of that.
  Footing onto;            ///< Something that may move, to land on.
  bool grabs = false;      ///< It ends on a ladder.
  std::optional<Click> click;

  static Leg pressing(KeySet keys, Ticks time = 1_ticks) { return {.keys = keys, .time = time}; }
};

/// Some legs, and how far a self has got with them.
class Errand {
 public:
  Errand() = default;
  /// It steers by the self as it is in the loop `guide`.
  Errand(std::vector<Leg> legs, std::size_t guide) : legs_(std::move(legs)), guide_(guide) {}

  bool done() const { return next_ >= legs_.size(); }
  std::size_t guide() const { return guide_; }
  bool endsInWarp() const { return !done() && legs_.back().keys.has(Key::warp); }
  void abandon();

  /// What to hold, and perhaps to click, on the self's next tick. `held` is from the tick before.
  Input next(const World& world, const Self& self, KeySet held);

  std::size_t bytes() const { return sizeof(Errand) + legs_.size() * sizeof(Leg); }

 private:
  /// Of the leg in hand.
  struct Progress {
    Ticks taken;
    Ticks stuck;
    std::optional<Ticks> tookOff;
    Subpixels lastFall;
  };

  // Each gives nothing once its leg is over.
  std::optional<KeySet> keysFor(const Leg& leg, const World& world, const Self& self, KeySet held);
  std::optional<KeySet> walk(const Leg& leg, const Self& self) const;
  std::optional<KeySet> runUp(const Leg& leg, const Self& self, KeySet held) const;
  std::optional<KeySet> fly(const Leg& leg, const World& world, const Self& self) const;

  std::vector<Leg> legs_;
  std::size_t guide_ = 0;
  std::size_t next_ = 0;
  Progress progress_;
};

}  // namespace yesterself::solving
