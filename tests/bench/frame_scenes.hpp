#pragma once

#include "game/play_request.hpp"

namespace yesterself {

/// The solution with the most selves and things in it.
Attempt busiestSolution();
/// Four selves run to the far end of a hall and back, under tiles and things strewn everywhere.
Attempt longHall();

}  // namespace yesterself
