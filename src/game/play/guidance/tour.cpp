#include "game/play/guidance/tour.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sim/things/plate.hpp"
#include "timeline/lane_log.hpp"
#include "timeline/manners.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

/// Anything briefer is only in passing.
constexpr Ticks kLeastHold = 40_ticks;
constexpr Ticks kLullMargin = 40_ticks;

/// In the order of `Manner`, but for the first.
constexpr std::array kDeedsOfManners{Deed::Kind::fades, Deed::Kind::reverses, Deed::Kind::repeats};

/// Notes the deeds of one loop as it goes by.
class DeedLog {
 public:
  DeedLog(const Level& level, const World& start)
      : level_(level), lanes_(start), deeds_(start.selves.size()) {}

  void observe(const World& world, std::span<const Event> events) {
    lanes_.observe(level_, world, events);
    for (const Event& event : events) {
      if (!event.self) {
        continue;
      }
      if (event.kind == EventKind::pickedUp) {
        note(*event.self, event.tick, {Deed::Kind::carries, event.thing});
      } else if (event.kind == EventKind::tookCore) {
        note(*event.self, event.tick, {Deed::Kind::fetchesCore});
      }
    }
    for (std::size_t index = 0; index < world.selves.size(); ++index) {
      const auto id = static_cast<SelfId>(index);
      const Self& self = world.self(id);
      if (self.body.footing.on == Footing::On::head) {
        note(static_cast<SelfId>(self.body.footing.index), world.tick, {Deed::Kind::bears});
      }
      if (self.body.pace == Pace::frozen && self.heldBy) {
        note(id, world.tick, {Deed::Kind::freezes, self.heldBy});
      }
      if (self.playback.pedal) {
        note(id, world.tick, {Deed::Kind::sustains, self.playback.pedal});
      }
      if (self.playback.manner != Manner::forwards) {
        note(id, 0_ticks, {kDeedsOfManners[indexOf(self.playback.manner) - 1]});
      }
    }
  }

  Roles roles() {
    Roles roles(deeds_.size());
    for (std::size_t index = 0; index < roles.size(); ++index) {
      Lane lane{static_cast<SelfId>(index)};
      lanes_.fill(lane, 0_ticks, kMaxLoopLength);
      for (const SignalSpan& span : lane.signals) {
        if (!level_.is<Plate>(span.source)) {
          note(lane.self, span.start, {Deed::Kind::works, span.source});
        } else if (span.end - span.start >= kLeastHold) {
          note(lane.self, span.start, {Deed::Kind::holds, span.source});
        }
      }
      std::ranges::stable_sort(deeds_[index], {}, &DatedDeed::tick);
      for (const DatedDeed& dated : deeds_[index]) {
        roles[index].push_back(dated.deed);
      }
    }
    return roles;
  }

 private:
  struct DatedDeed {
    Ticks tick;
    Deed deed;
  };

  void note(SelfId self, Ticks tick, const Deed& deed) {
    std::vector<DatedDeed>& deeds = deeds_[indexOf(self)];
    if (std::ranges::count(deeds, deed, &DatedDeed::deed) == 0) {
      deeds.push_back({tick, deed});
    }
  }

  const Level& level_;
  LaneLog lanes_;
  std::vector<std::vector<DatedDeed>> deeds_;
};

}  // namespace

Sliced<Roles> rolesIn(Blueprint blueprint, std::vector<Tape> tapes) {
  const Level level{std::move(blueprint)};
  std::optional<DeedLog> log;
  Events events;
  RunOptions options{.explain = false};
  options.onEvent = [&](LoopId, const Event& event) { events.push_back(event); };
  options.onWorld = [&](const World& world) {
    if (world.tick == 0_ticks) {
      log.emplace(level, world);
    } else {
      log->observe(world, events);
    }
    events.clear();
  };
  co_await runTapesInSlices(level, level.blueprint().seed, tapes, options);
  co_return log->roles();
}

bool isLull(const Timeline& timeline) {
  const World& world = timeline.world();
  if (world.live().presence == Presence::home && timeline.retaking()) {
    return true;
  }
  for (std::size_t index = 0; index < world.selves.size(); ++index) {
    const Self& self = world.selves[index];
    const Tape& tape = timeline.tapes()[index];
    const auto next = nextActionOf(tape, self);
    if (self.presence == Presence::out && self.body.pace != Pace::frozen && next &&
        (*next < self.clock + kLullMargin ||
         idleTimeOf(tape, self) < std::min(kLullMargin, self.clock))) {
      return false;
    }
  }
  return true;
}

}  // namespace yesterself
