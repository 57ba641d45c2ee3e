#include "timeline/lane.hpp"

#include "timeline/manners.hpp"

#include <algorithm>

namespace yesterself {

Ticks worldTickOf(std::span<const PaceSpan> gaps, Ticks clock) {
  const auto after = std::ranges::upper_bound(gaps, clock, {}, &PaceSpan::clock);
  if (after == gaps.begin()) {
    return clock;
  }
  const PaceSpan& gap = *std::prev(after);
  const Ticks into = clock - gap.clock;
  if (gap.pace == Pace::frozen) {
    return gap.end + into;
  }
  const Ticks firstEven = gap.start + gap.start % 2_ticks;
  const Ticks taken = (gap.end - firstEven + 1_ticks) / 2;
  return into < taken ? firstEven + into * 2 : gap.end + into - taken;
}

Ticks worldLengthOf(const Tape& tape, std::span<const PaceSpan> gaps) {
  return worldTickOf(gaps, tape.length() - 1_ticks) + 1_ticks;
}

void fillFromTape(Lane& lane, const Tape& recorded, Ticks from, Ticks to) {
  for (const Ticks lap : lapsOf(recorded, lane.manner, to)) {
    if (const Ticks tick = worldTickOf(lane.gaps, lap); from <= tick && tick <= to) {
      lane.laps.push_back(tick);
    }
  }
  const bool plain = lane.manner == Manner::forwards;
  const Tape played = plain ? Tape{} : tapeAsPlayed(recorded, lane.manner, to);
  const Tape& tape = plain ? recorded : played;
  const auto startOf = [&](const Press& press) { return worldTickOf(lane.gaps, press.start); };
  const auto show = [&](const Press& press) {
    const Ticks end = worldTickOf(lane.gaps, press.end() - 1_ticks) + 1_ticks;
    if (end > from) {
      lane.presses.push_back({press.key, startOf(press), end - startOf(press)});
    }
  };

  const auto presses = tape.presses();
  auto next = std::ranges::lower_bound(presses, from, {}, startOf);
  for (const Key key : kAllKeys) {
    const Ticks clock = next == presses.end() ? tape.length() : next->start;
    if (const Press* underWay = tape.pressBefore(key, clock)) {
      show(*underWay);
    }
  }
  std::ranges::stable_sort(lane.presses, {}, &Press::start);
  for (; next != presses.end() && startOf(*next) <= to; ++next) {
    show(*next);
  }

  for (const TimedClick& click : tape.clicks()) {
    if (const Ticks tick = worldTickOf(lane.gaps, click.tick); from <= tick && tick <= to) {
      lane.clicks.push_back({tick, click.click});
    }
  }
  if (const auto warp = tape.warp()) {
    lane.warp = worldTickOf(lane.gaps, *warp);
  }
}

}  // namespace yesterself
