#include "view/rule_marks.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

namespace {

void drawSustainedSelves(const Tableau& tableau) {
  forEachSelfShown(tableau, [&](SelfId id, const Self& self) {
    if (!self.playback.pedal || self.body.pace == Pace::frozen) {
      return;
    }
    // A stave streams out behind one that is running, like a long note.
    const Pen pen = tableau.pen.at(feetOf(tableau.scene, id));
    const float run = inTiles(self.body.velocity.x) / inTiles(kTuning.runSpeed);
    for (int line = 0; line < 3 && run != 0; ++line) {
      const float y = -0.2F - 0.2F * static_cast<float>(line);
      pen.line({-0.45F * run, y}, {(-1.7F + 0.25F * static_cast<float>(line)) * run, y}, 0.045F,
               faded(kSustainedMark.colour, 0.75F));
    }
    const bool marked = self.playback.manner == Manner::repeating;
    drawMarkOnSelf(tableau, id, kSustainedMark, marked ? -1 : 0);
  });
}

}  // namespace

Look lookOf(const Pedal& /*pedal*/) {
  return {
      .blocksWires = true,
      .iconFrame = [](const Rect& area) { return area.moved({0, 0.6F}).inset(-0.15F); },
      .blob = [](const Rect& area) { return Rect{area.x, area.bottom() - 0.35F, area.w, 0.35F}; },
      .drawOverSelves = drawSustainedSelves};
}

void drawThing(const Tableau& tableau, ThingId id, const Pedal& pedal) {
  const Rect area = tableau.area(id);
  const Pen pen = tableau.pen.at(area.at(0.5F, 1));
  const Colour colour = kSustainedMark.colour;
  const float power = tableau.power(id);
  const float half = area.w / 2 - 0.06F;
  const float height = 0.27F - 0.17F * power;
  pen.gradient({-half, -1, 2 * half, 1}, faded(colour, 0), faded(colour, 0.08F + 0.3F * power));
  // The keys of an organ, four to a tile.
  pen.roundRect(Rect{-half, -height, 2 * half, height + 0.1F}.inset(-0.045F), 0.07F, kInk);
  const int keys = pedal.width.count * 4;
  const float pitch = 2 * half / static_cast<float>(keys);
  for (int key = 0; key < keys; ++key) {
    const float left = -half + pitch * static_cast<float>(key);
    pen.fill({left + 0.015F, -height, pitch - 0.03F, height + 0.08F},
             mix(kLiveShell, colour, power));
    if (key % 4 != 0) {
      pen.fill({left - 0.055F, -height, 0.11F, height * 0.62F}, kInk);
    }
  }
  pen.roundRect({-half - 0.06F, 0.02F, area.w, 0.12F}, 0.05F, rgb(0xe0ad5f));
  drawRuleMark(pen.at({0, 0.55F}).enlarged(0.66F),
               {kSustainedMark.sprite, poweredColour(colour, 0.5F + power / 2)});
  if (pedal.weight > 1) {
    pen.disc({0.62F, 0.55F}, 0.26F, kInk);
    pen.number(pedal.weight, {0.62F, 0.55F}, 0.4F, colour);
  }
}

}  // namespace yesterself
