#include "game/play/desk/waits.hpp"

#include <algorithm>

namespace yesterself {

std::vector<Wait> waitsOf(const Lane& lane, Ticks from) {
  constexpr Ticks kBriefestWait = 30_ticks;
  std::vector<Press> acts = lane.presses;
  for (const TimedClick& click : lane.clicks) {
    acts.push_back({Key::use, click.tick});
  }
  // To be frozen is not to wait.
  for (const PaceSpan& gap : lane.gaps) {
    if (gap.pace == Pace::frozen) {
      acts.push_back({Key::warp, gap.start, gap.end - gap.start});
    }
  }
  std::ranges::stable_sort(acts, {}, &Press::start);
  std::vector<Wait> waits;
  for (const Press& act : acts) {
    const bool freeze = act.key == Key::warp && act.start != lane.warp;
    if (act.start - from >= kBriefestWait && !freeze) {
      waits.push_back({lane.self, from, act.start});
    }
    from = std::max(from, act.end());
  }
  return waits;
}

}  // namespace yesterself
