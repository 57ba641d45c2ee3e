#include "sim/hasher.hpp"
#include "sim/world.hpp"

namespace yesterself {
namespace {

void hashBody(Hasher& hasher, const Body& body) {
  hasher.add(body.feet, body.velocity, body.footing.on, body.footing.index, body.pace);
}

}  // namespace

// Saved replays hold these hashes, so what goes in, and in which order, is part of the rules.
std::uint64_t hashOf(const World& world) {
  Hasher hasher;
  hasher.add(world.tick, world.seed, world.coreHolder, world.failure.has_value());
  for (const Self& self : world.selves) {
    hashBody(hasher, self.body);
    hasher.add(self.clock, self.coyote, self.jumpBuffer, self.presence, self.facing, self.jumping,
               self.climbing, self.carrying, self.took.has_value());
    if (self.took) {
      hasher.add(self.took->kind, self.took->original);
    }
    if (const Playback& playback = self.playback; playback != Playback{}) {
      hasher.add(playback.manner, playback.origin, playback.pedal, playback.abandoned);
    }
  }
  for (const Load& load : world.loads) {
    hashBody(hasher, load.body);
    hasher.add(load.kind, load.place, load.lit, load.fuse, load.lastRest);
  }
  for (const CrawlerState& crawler : world.crawlers) {
    hashBody(hasher, crawler.body);
    hasher.add(crawler.clock, crawler.facing, crawler.defeated);
  }
  for (const Platform& platform : world.platforms) {
    hasher.add(platform.corner, platform.progress, platform.weight, platform.gone);
  }
  for (const Shot& shot : world.shots) {
    hasher.add(shot.cannon, shot.launched);
  }
  // The signals follow from these.
  for (const ThingState& thing : world.things) {
    hasher.add(thing.on, thing.since);
  }
  for (const Tile tile : world.blasted) {
    hasher.add(tile.x, tile.y);
  }
  for (const Memory& memory : world.memories) {
    hasher.add(memory.path.digest(), memory.sights.digest());
  }
  return hasher.value();
}

}  // namespace yesterself
