#pragma once

#include <span>
#include <vector>

#include "sim/geometry.hpp"

namespace yesterself {

/// The line that the top left corner of a platform follows.
class Track {
 public:
  Track(Tile start, std::span<const Tile> stops);

  Subpixels length() const { return distances_.back(); }
  /// The point `distance` along it, from 0 to `length()`.
  Point at(Subpixels distance) const;
  std::span<const Point> corners() const { return corners_; }

 private:
  std::vector<Point> corners_;
  std::vector<Subpixels> distances_;
};

}  // namespace yesterself
