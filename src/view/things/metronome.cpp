#include "view/rule_marks.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

namespace {

/// How much is left of the time in which the live self may warp without the core.
float shareOfLapLeft(const Tableau& tableau) {
  const ThingId id = tableau.level.all<Metronome>().front();
  return clamp01(inSeconds(*lapTimeLeft(tableau.level, tableau.world)) /
                 inSeconds(tableau.level.get<Metronome>(id).longestLap));
}

void drawRepeatingSelves(const Tableau& tableau) {
  forEachSelfShown(tableau, [&](SelfId id, const Self& self) {
    if (self.playback.manner == Manner::repeating) {
      drawMarkOnSelf(tableau, id, kRepeatingMark);
    } else if (const float left = shareOfLapLeft(tableau); left > 0 && !tableau.world.coreHolder) {
      const Pen pen = tableau.pen.at(feetOf(tableau.scene, id) - Vec2{0, 0.55F});
      pen.ring({}, 0.82F, 0.07F, faded(kInk, 0.35F));
      pen.arc({}, 0.82F, 0.07F, 0, left, kRepeatingMark.colour);
    }
  });
}

}  // namespace

Look lookOf(const Metronome& /*metronome*/) {
  return {.blocksWires = true,
          .iconFrame = [](const Rect& area) { return area.moved({0, -0.25F}).inset(-0.35F); },
          .drawOverSelves = drawRepeatingSelves};
}

void drawThing(const Tableau& tableau, ThingId id, const Metronome& /*metronome*/) {
  const Pen pen = tableau.pen.at(tableau.area(id).at(0.5F, 1));
  const Colour colour = kRepeatingMark.colour;
  const int seconds = ceilInt(inSeconds(*lapTimeLeft(tableau.level, tableau.world)));
  pen.glow({0, -0.6F}, 1.4F, faded(colour, seconds > 0 ? 0.3F : 0.08F));
  pen.sprite("things/metronome", {-0.6F, -1.5F, 1.2F, 1.5F});
  const Vec2 pivot{0, -0.5F};
  const Vec2 arm = clockwise(0.075F * swing(tableau.clock / 2));
  pen.line(pivot, pivot + arm * 1.05F, 0.09F, kInk);
  pen.line(pivot, pivot + arm * 1.05F, 0.045F, kPaper);
  pen.disc(pivot + arm * 0.75F, 0.12F, kInk);
  pen.disc(pivot + arm * 0.75F, 0.09F, colour);
  const Pen dial = pen.at({0, -0.36F});
  if (seconds > 0) {
    dial.disc({}, 0.33F, kInk);
    dial.arc({}, 0.28F, 0.06F, 0, shareOfLapLeft(tableau), colour);
    dial.number(std::min(seconds, 99), {}, seconds > 9 ? 0.28F : 0.38F, kPaper);
  } else {
    drawRuleMark(dial.enlarged(0.6F), {kRepeatingMark.sprite, kSteel});
  }
}

}  // namespace yesterself
