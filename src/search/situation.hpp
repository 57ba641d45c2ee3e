#pragma once

#include <cstdint>
#include <span>

#include "sim/level.hpp"
#include "sim/world.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

/// A rough hash of the live self's place and of what matters around it. A route search keeps only
/// the first way into each situation. What moves far away is left out, since the self can always
/// wait for it when it gets there; that keeps a long wait from multiplying the search.
std::uint64_t situationOf(const Level& level, std::span<const Tape> elders, const World& world);

bool eldersWillAct(std::span<const Tape> elders, const World& world);

/// Calls `visit` with the place and the half width of all else that moves or can be moved.
void forEachMovable(const Level& level, const World& world, auto visit) {
  for (std::size_t index = 0; index + 1 < world.selves.size(); ++index) {
    if (world.selves[index].presence == Presence::out) {
      visit(world.selves[index].body.feet, world.selves[index].body.halfWidth);
    }
  }
  for (const Load& load : world.loads) {
    if (load.place == Load::Place::loose) {
      visit(load.body.feet, load.body.halfWidth);
    }
  }
  for (const CrawlerState& crawler : world.crawlers) {
    if (!crawler.defeated) {
      visit(crawler.body.feet, crawler.body.halfWidth);
    }
  }
  for (const Platform& platform : world.platforms) {
    if (!platform.gone) {
      visit(platform.corner + Point{platform.width / 2, 0_sub}, platform.width / 2);
    }
  }
  for (const Shot& shot : world.shots) {
    visit(shotPosition(level, shot.cannon, world.tick - shot.launched), kTuning.shotRadius);
  }
}

}  // namespace yesterself
