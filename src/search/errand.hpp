#pragma once

#include <vector>

#include "search/goal.hpp"
#include "search/route.hpp"
#include "search/spots.hpp"

namespace yesterself {

/// Somewhere to go, and the keys to press on getting there.
struct Errand {
  Goal goal;
  Route deed;
};

/// What the live self of `world` could usefully do next. `last` says that no self comes after it,
/// so it is the one to fetch the core, and nobody will need its head.
std::vector<Errand> errandsFor(const Level& level, const Spots& spots, const World& world,
                               bool last);

/// A full jump on the spot.
Route hop();

}  // namespace yesterself
