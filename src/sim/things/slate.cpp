#include "sim/things/slate.hpp"

#include "sim/step_context.hpp"

namespace yesterself {

void Slate::recast(const Level&, World& world, ThingId, const World&) const {
  for (int index = 0; index + remembers < static_cast<int>(world.liveId()); ++index) {
    Self& self = world.self(static_cast<SelfId>(index));
    self.playback = {.manner = Manner::forgotten};
    self.presence = Presence::home;
    // Its own keepsake goes with it. The one that it gave to the next self stays.
    if (self.carrying) {
      world.load(*self.carrying).place = Load::Place::gone;
      self.carrying.reset();
    }
  }
}

void Slate::act(Step& step) {
  if (step.tick != 0_ticks) {
    return;
  }
  if (const auto next = nextForgotten(step.level, step.world); next && indexOf(*next) > 0) {
    step.report(EventKind::forgot, step.level.all<Slate>().front(),
                static_cast<SelfId>(indexOf(*next) - 1));
  }
}

std::optional<SelfId> nextForgotten(const Level& level, const World& world) {
  for (const ThingId id : level.all<Slate>()) {
    if (const int oldest = static_cast<int>(world.liveId()) - level.get<Slate>(id).remembers;
        oldest >= 0) {
      return static_cast<SelfId>(oldest);
    }
  }
  return std::nullopt;
}

}  // namespace yesterself
