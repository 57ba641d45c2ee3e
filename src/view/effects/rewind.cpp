#include <array>

#include "view/effects.hpp"

namespace yesterself {

void drawRewindWash(const Tableau& tableau) {
  const float strength = easeInOut(tableau.scene.rewind);
  if (strength == 0) {
    return;
  }
  Canvas& canvas = tableau.pen.canvas();
  const Rect screen = canvas.clip();
  canvas.drain(screen, rgb(0x58c4ff), 0.72F * strength);
  const Colour light = faded(rgb(0x38a8ff), 0.25F * strength);
  const float fringe = screen.h / 7;
  canvas.gradient({screen.x, screen.y, screen.w, fringe}, light, faded(light, 0));
  canvas.gradient({screen.x, screen.bottom() - fringe, screen.w, fringe}, faded(light, 0), light);
}

void drawRewindStreaks(const Tableau& tableau) {
  constexpr int kStreaks = 26;
  constexpr int kSlips = 2;
  const float strength = easeInOut(tableau.scene.rewind);
  if (strength == 0 || tableau.scene.options.reducedMotion) {
    return;
  }
  Canvas& canvas = tableau.pen.canvas();
  const Rect screen = canvas.clip();

  // Inner time is falling, so the streaks fly to the left, as on the timeline.
  for (int streak = 0; streak < kStreaks; ++streak) {
    const float along =
        cycleOf(scatter(streak, 1) + tableau.clock * (0.2F + 0.2F * scatter(streak)));
    const Vec2 head = screen.at(1.3F * along - 0.3F, scatter(streak, 2));
    const Vec2 tail = head + Vec2{screen.w * (0.08F + 0.2F * scatter(streak, 3)), 0};
    const Vec2 half{0, screen.h / 400};
    const std::array corners{head - half, tail, head + half};
    canvas.polygon(corners, faded(kTimeGlow, 0.4F * strength));
  }
  for (int slip = 0; slip < kSlips && !tableau.scene.options.reducedFlashing; ++slip) {
    const float down = cycleOf(tableau.clock / 9 + static_cast<float>(slip) / kSlips);
    const Rect band{screen.x, screen.at(0, down).y, screen.w, screen.h / 40};
    canvas.slide(band, nearestInt(-screen.w / 200 * strength));
    canvas.fill(band, faded(kTimeGlow, 0.06F * strength));
  }
}

}  // namespace yesterself
