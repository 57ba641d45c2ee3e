#include "sim/things/pedal.hpp"

#include <algorithm>

#include "sim/failures.hpp"
#include "sim/step_context.hpp"

namespace yesterself {

void Pedal::watch(Step& step) {
  // A pedal that nobody will lift would keep the loop from ever ending.
  const Self& live = step.world.live();
  const bool helpless = live.presence != Presence::out || live.body.pace == Pace::frozen;
  step.forEachSelfOut([&](SelfId id, Self& self) {
    Playback& playback = self.playback;
    playback.abandoned = helpless && playback.pedal ? playback.abandoned + 1_ticks : 0_ticks;
    if (playback.abandoned > kTuning.pedalPatience) {
      strand(step, id, FailureCause::sustained, playback.pedal);
    }
  });
}

void Pedal::sense(Step& step, ThingId id) const {
  step.turn(id, step.world.thing(id).weight >= weight, {EventKind::pedalDown, EventKind::pedalUp});
}

void Pedal::respond(Step& step) {
  const std::span<const ThingId> pedals = step.level.all<Pedal>();
  const auto down =
      std::ranges::find_if(pedals, [&](ThingId id) { return step.world.thing(id).on; });
  step.forEachSelfOut([&](SelfId id, Self& self) {
    // One that lives backwards plays no keys.
    const bool held = down != pedals.end() && id != step.world.liveId() &&
                      self.playback.manner != Manner::backwards;
    self.playback.pedal = held ? std::optional{*down} : std::nullopt;
  });
}

Readings Pedal::read(const Level&, const World& world, ThingId id) const {
  return {{"on", world.thing(id).on}, {"weight", int{world.thing(id).weight}}};
}

}  // namespace yesterself
