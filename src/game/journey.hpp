#pragma once

#include <memory>

#include "game/atlas.hpp"
#include "game/context.hpp"

// The way through the levels: story, play, pause, results, and on to the next.

namespace yesterself {

/// Opens the level as its file now is, with the loops that were left in it.
void enterSite(Context& context, const std::shared_ptr<const Atlas>& atlas, SiteId id);
/// The same, after its line of the story if it has one.
void approachSite(Context& context, const std::shared_ptr<const Atlas>& atlas, SiteId id);

}  // namespace yesterself
