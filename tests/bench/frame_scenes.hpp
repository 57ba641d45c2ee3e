#pragma once

#include "game/play_request.hpp"

namespace yesterself {

/// The solution with the most selves and things in it.
Attempt busiestSolution();
/// Four selves run to the far end of a hall and back, under tiles and things strewn everywhere.
/// It is in a file, so that the browser can be timed on it too.
Attempt longHall();

}  // namespace yesterself
