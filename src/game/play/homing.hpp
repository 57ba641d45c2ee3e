#pragma once

#include <cstddef>
#include <optional>

#include "search/route.hpp"
#include "timeline/timeline.hpp"

namespace yesterself {

/// Go home: looks for the live self's way to the pod, and then records it as ordinary keys.
class Homing {
 public:
  /// The timeline must stay as it is until the search has ended.
  explicit Homing(const Timeline& timeline);

  /// Does a slice of the search. Returns whether there is more.
  bool search();
  bool searching() const { return search_.has_value(); }
  bool found() const { return !way_.empty(); }
  const Route& way() const { return way_; }
  /// Plays `count` ticks of the way, which ends with the warp. Returns whether there is more.
  bool walk(Timeline& timeline, Ticks count);

 private:
  std::optional<RouteSearch> search_;
  Route way_;
  std::size_t taken_ = 0;
};

}  // namespace yesterself
