#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Spring {
  static constexpr KindInfo kInfo{.type = "spring",
                                  .form = Form::pad,
                                  .mounting = Mounting::floor,
                                  .help = "Launches what lands or walks on it."};

  Tiles height{5};

  Fields fields() {
    return {{"height", &height, Need::optional, "How many tiles up it launches.", {1, 64}}};
  }
  bool operator==(const Spring&) const = default;

  void tread(Step& step, ThingId id, Body& body, std::optional<SelfId> self) const;
  bool restless(const Level& level, const World& world, ThingId id) const;
};

}  // namespace yesterself
