#include "game/medals.hpp"

#include <string_view>

#include "ui/ui.hpp"
#include "view/palette.hpp"

namespace yesterself {

Goals goalsFor(std::optional<int> par, std::optional<Ticks> solutionTime) {
  if (!par || !solutionTime) {
    return {par};
  }
  const Ticks allowed = *solutionTime + *solutionTime / 5;
  return {par, 1_seconds * ((allowed + 1_seconds - 1_ticks) / 1_seconds)};
}

bool offers(const Goals& goals, Medal medal) {
  return medal == Medal::core ||
         (medal == Medal::par ? goals.par.has_value() : goals.time.has_value());
}

bool earns(Score score, const Goals& goals, Medal medal) {
  if (medal == Medal::core || !offers(goals, medal)) {
    return medal == Medal::core;
  }
  return medal == Medal::par ? score.loops <= *goals.par : score <= Score{*goals.par, *goals.time};
}

void drawMedal(Canvas& canvas, Medal medal, const Rect& box, bool earned, float swell) {
  constexpr std::array<std::string_view, 3> kEmblems{"ui/medal-core", "ui/medal-par",
                                                     "ui/medal-swift"};
  constexpr std::array kMetals{kGold, kTimeGlow, rgb(0xf59ad8)};
  const Colour metal = kMetals[indexOf(medal)];
  const float radius = box.w / 2 * swell;
  if (earned) {
    canvas.disc(box.centre(), radius, mix(metal, kUiNight, 0.35F));
    canvas.disc(box.centre(), radius * 0.86F, metal);
  } else {
    canvas.disc(box.centre(), radius, faded(kUiNight, 0.75F));
    canvas.ring(box.centre(), radius * 0.95F, radius * 0.1F, kUiLine);
  }
  canvas.sprite(kEmblems[indexOf(medal)], box.inset(box.w * 0.2F), earned ? kUiPanel : kUiFaint);
}

}  // namespace yesterself
