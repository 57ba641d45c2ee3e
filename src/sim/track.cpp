#include "sim/track.hpp"

#include <algorithm>
#include <cassert>

namespace yesterself {

Track::Track(Tile start, std::span<const Tile> stops)
    : corners_{cornerOf(start)}, distances_{0_sub} {
  for (const Tile stop : stops) {
    const Point corner = cornerOf(stop);
    const Subpixels leg{squareRoot(squaredLength(corner - corners_.back()))};
    corners_.push_back(corner);
    distances_.push_back(distances_.back() + leg);
  }
}

Point Track::at(Subpixels distance) const {
  assert(distance >= 0_sub);
  const auto next = std::ranges::upper_bound(distances_, distance) - distances_.begin();
  if (next == std::ssize(distances_)) {
    return corners_.back();
  }
  const Point leg = corners_[next] - corners_[next - 1];
  const int done = (distance - distances_[next - 1]).count;
  const int whole = (distances_[next] - distances_[next - 1]).count;
  return corners_[next - 1] + Point{scaled(leg.x, done, whole), scaled(leg.y, done, whole)};
}

}  // namespace yesterself
