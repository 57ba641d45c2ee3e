#include "game/play/homing.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace yesterself {
namespace {

// In simulated ticks. A player would rather hear "none found" soon than wait for a rare way.
constexpr std::int64_t kHomingEffort = 1'500'000;
constexpr std::int64_t kHomingSlice = 100;

}  // namespace

Homing::Homing(const Timeline& timeline)
    : search_(std::in_place, timeline.level(), timeline.tapes().first(indexOf(timeline.loop())),
              timeline.world(), std::vector{goalInPod(timeline.level())},
              RouteOptions{.effort = kHomingEffort}) {}

bool Homing::search() {
  if (search_->work(kHomingSlice)) {
    return true;
  }
  if (std::optional<Route> route = search_->routeTo()) {
    way_ = std::move(*route);
    way_.push_back(inputAfter({}, {Key::warp}));
  }
  search_.reset();
  return false;
}

bool Homing::walk(Timeline& timeline, Ticks count) {
  const auto more = [&] { return taken_ < way_.size() && timeline.phase() == LoopPhase::playing; };
  for (Ticks tick; tick < count && more(); ++tick) {
    taken_ += timeline.play(way_[taken_]) ? 1 : 0;
  }
  return more();
}

}  // namespace yesterself
