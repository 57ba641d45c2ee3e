#include "game/play/desk/advice.hpp"

#include <algorithm>
#include <vector>

namespace yesterself {
namespace {

constexpr Subpixels kDoorNearness = kTile * 2;
constexpr Ticks kAdvisedMargin = 4_seconds;
constexpr Ticks kAdvisedRounding = 30_ticks;
constexpr Ticks kShortestWait = 2_ticks;

/// The middle of the longest time in `span` for which the lane presses nothing.
std::optional<Ticks> idleTickIn(const Lane& lane, const SignalSpan& span) {
  Ticks longest;
  Ticks middle;
  Ticks idleFrom = span.start;
  const auto idleUntil = [&](Ticks end) {
    const Ticks length = std::min(end, span.end) - idleFrom;
    if (length > longest) {
      longest = length;
      middle = idleFrom + length / 2;
    }
  };
  for (const Press& press : lane.presses) {
    idleUntil(press.start);
    idleFrom = std::max(idleFrom, press.end());
  }
  idleUntil(span.end);
  return longest >= kShortestWait ? std::optional{middle} : std::nullopt;
}

/// Nothing if somebody holds the signal at `needed` or later, as waiting then does the job.
std::optional<Advice> adviceForSignal(const Timeline& timeline, const std::vector<Lane>& lanes,
                                      SignalId signal, SelfId blocked, Ticks needed) {
  const Lane* holder = nullptr;
  const SignalSpan* last = nullptr;
  for (const Lane& lane : lanes) {
    for (const SignalSpan& span : lane.signals) {
      if (span.signal == signal && (last == nullptr || span.end > last->end)) {
        holder = &lane;
        last = &span;
      }
    }
  }
  if (last == nullptr || last->end > needed || holder->self == blocked || !holder->warp ||
      !timeline.level().is<Plate>(last->source)) {
    return std::nullopt;
  }
  const auto seam = idleTickIn(*holder, *last);
  if (!seam) {
    return std::nullopt;
  }
  const Ticks wanted = needed - last->end + kAdvisedMargin;
  return Advice{.plate = last->source,
                .holder = holder->self,
                .seam = *seam,
                .wanted = wanted - wanted % kAdvisedRounding};
}

std::optional<Advice> adviceForDoor(const Timeline& timeline, ThingId door, SelfId blocked,
                                    Ticks needed) {
  const std::vector<Lane> lanes = timeline.lanes();
  for (const Term& term : timeline.level().get<Door>(door).when) {
    auto advice = adviceForSignal(timeline, lanes, term.signal.id, blocked, needed);
    if (term.wanted && advice) {
      advice->door = door;
      return advice;
    }
  }
  return std::nullopt;
}

bool comesUpAgainst(const Self& self, const Box& door) {
  const Box body = boxOf(self.body);
  const Subpixels gap =
      self.facing == Facing::right ? door.left - body.right : body.left - door.right;
  return gap >= 0_sub && gap <= kDoorNearness && body.bottom > door.top && body.top < door.bottom;
}

}  // namespace

std::optional<Advice> adviceFor(const Timeline& timeline, DoorsAsked asked) {
  const Level& level = timeline.level();
  const World& world = timeline.world();
  if (world.failure) {
    const Explanation* why = timeline.explanation();
    if (why == nullptr || !why->influence || why->influence->kind != InfluenceKind::stopped ||
        !why->influence->thing || !level.is<Door>(*why->influence->thing)) {
      return std::nullopt;
    }
    return adviceForDoor(timeline, *why->influence->thing, why->failure.self, why->influence->tick);
  }
  if (world.live().presence != Presence::out) {
    return std::nullopt;
  }
  for (const ThingId door : level.all<Door>()) {
    if (world.thing(door).on ||
        (asked == DoorsAsked::faced && !comesUpAgainst(world.live(), level.area(door)))) {
      continue;
    }
    if (const auto advice = adviceForDoor(timeline, door, world.liveId(), world.tick)) {
      return advice;
    }
  }
  return std::nullopt;
}

}  // namespace yesterself
