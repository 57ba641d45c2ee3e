#include "game/play/doom.hpp"

#include <vector>

#include "sim/step.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {

std::optional<Failure> doomOfWarp(const Timeline& timeline, std::span<const Input> way) {
  constexpr std::size_t kForesight = 90'000;  // Ticks, times what there is to move in each.
  const Level& level = timeline.level();
  const SelfId self = timeline.loop();
  World world = timeline.world();
  if (std::ssize(world.selves) >= level.blueprint().maxLoops) {
    return std::nullopt;
  }
  std::vector<Tape> tapes(timeline.tapesSoFar().begin(), timeline.tapesSoFar().end());
  tapes.back().cut(world.live().clock);
  tapes.back().append(world.live().clock, way);

  TapeDeck deck{level, tapes};
  std::size_t ticksLeft = kForesight / (4 + level.things().size() + tapes.size());
  const auto runUntilHome = [&] {
    for (; ticksLeft > 0 && !over(world) && world.self(self).presence == Presence::out &&
           world.self(self).playback.origin == 0_ticks;
         --ticksLeft) {
      deck.advance(world);
    }
    return world.self(self).presence == Presence::home;
  };
  // Whoever has the core is about to win, and needs no next loop.
  if (!runUntilHome() || world.coreHolder) {
    const bool late = world.failure && world.failure->cause == FailureCause::lapTooLong;
    return late ? world.failure : std::nullopt;
  }
  world = nextLoop(level, world);
  // One lap is enough. A self that lives backwards or keeps watch always needs the next one's care.
  runUntilHome();
  const bool doomed =
      world.failure && world.failure->self == self && world.failure->kind != FailureKind::noticed;
  return doomed ? world.failure : std::nullopt;
}

}  // namespace yesterself
