#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Mover {
  static constexpr KindInfo kInfo{.type = "mover",
                                  .form = Form::platform,
                                  .mounting = Mounting::any,
                                  .help = "A platform that goes along a path and back, for ever."};

  std::vector<Tile> path;
  Ticks period = 4_seconds;
  Ticks phase;
  Tiles width{2};

  Fields fields() {
    return {{"path",
             &path,
             Need::required,
             "The tiles that its left end goes through after its start.",
             {1, 64}},
            {"seconds",
             &period,
             Need::required,
             "The time that it takes there and back.",
             {kTicksPerSecond / 2, kMaxLoopLength.count}},
            phaseField(phase),
            widthField(width)};
  }
  bool operator==(const Mover&) const = default;

  std::vector<Track> tracks(Tile at) const;
  void start(const Level& level, World& world, ThingId id) const;
  void move(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

/// The top left corner of the mover at any tick.
Point moverCorner(const Level& level, ThingId mover, Ticks tick);

}  // namespace yesterself
