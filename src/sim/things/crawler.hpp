#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Crawler {
  static constexpr KindInfo kInfo{.type = "crawler",
                                  .form = Form::creature,
                                  .help =
                                      "Walks, turns at walls, edges and crates, and kills from the "
                                      "side. Landing on it defeats it "
                                      "and bounces the self four tiles."};

  Facing direction = Facing::right;
  bool wander = false;

  Fields fields() {
    return {{"direction", &direction, Need::optional, "The way that it sets out."},
            {"wander", &wander, Need::optional, "Whether it pauses at random."}};
  }
  bool operator==(const Crawler&) const = default;

  void start(const Level& level, World& world, ThingId id) const;
  void move(Step& step, ThingId id) const;
  void touch(Step& step, ThingId id, SelfId by) const;
  Readings read(const Level& level, const World& world, ThingId id) const;
};

void defeatCrawler(Step& step, ThingId id, std::optional<SelfId> by);

}  // namespace yesterself
