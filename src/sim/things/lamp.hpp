#pragma once

#include "sim/kind.hpp"
#include "sim/playback.hpp"

namespace yesterself {

/// The past must notice nothing.
struct Lamp {
  static constexpr KindInfo kInfo{
      .type = "lamp",
      .form = Form::zone,
      .mounting = Mounting::any,
      .power = {EventKind::lampOn, EventKind::lampOff},
      .help =
          "Lights an area. Each self sees the first lit thing along its row, the way that it "
          "faces, and as a past self must see the same kind of thing again."};

  TileSize size{Tiles{3}, Tiles{3}};
  Condition when;

  Fields fields() {
    return {sizeField(size, Need::required),
            whenField(when, Need::optional, "It shines while this holds.")};
  }
  bool operator==(const Lamp&) const = default;

  static void act(Step& step);
};

struct Gaze {
  Seen seen = Seen::nothing;
  Point end;                     ///< Where the look stops: at what is seen, a crate or a wall.
  std::optional<ThingId> thing;  ///< What is seen, unless that is a self.
};

/// Whether a lamp shines on a point.
bool isLit(const Level& level, const World& world, Point point);
/// Whether it is out, and neither frozen nor living backwards.
bool canSee(const World& world, SelfId id);
Gaze gazeOf(const Level& level, const World& world, SelfId id);
/// What a past self saw at its place on its tape.
Seen sightExpected(const World& world, SelfId id);

}  // namespace yesterself
