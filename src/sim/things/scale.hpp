#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Scale {
  static constexpr KindInfo kInfo{
      .type = "scale",
      .form = Form::platform,
      .mounting = Mounting::any,
      .help = "Two pans on one rope. The heavier sinks, and equal pans return to rest."};

  Tile other;
  Tiles travel{2};
  Tiles width{2};

  Fields fields() {
    return {{"other", &other, Need::required, "The left tile of the second pan."},
            {"travel", &travel, Need::required, "How many tiles a pan can sink.", kSideRange},
            widthField(width)};
  }
  bool operator==(const Scale&) const = default;

  std::vector<Track> tracks(Tile at) const;
  void start(const Level& level, World& world, ThingId id) const;
  void move(Step& step, ThingId id) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
