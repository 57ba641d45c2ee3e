#pragma once

#include "sim/field.hpp"
#include "sim/forward.hpp"

namespace yesterself {

struct Crawler {
  static constexpr KindInfo kInfo{
      "crawler", Mounting::open,
      "Walks, turns at walls, edges and crates, and kills from the side. Landing on it defeats it "
      "and bounces the self four tiles."};

  Facing direction = Facing::right;
  bool wander = false;

  Fields fields() {
    return {{"direction", &direction, Need::optional, "The way that it sets out."},
            {"wander", &wander, Need::optional, "Whether it pauses at random."}};
  }
  bool operator==(const Crawler&) const = default;
};

void moveCrawlers(Step& step);
/// The self lands on, or is killed by, any crawler that it touches.
void meetCrawlers(Step& step, SelfId id);
void defeatCrawler(Step& step, CrawlerState& crawler, std::optional<SelfId> by);

}  // namespace yesterself
