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
      .depth = Depth::labelled,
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
  const float height = 0.38F - 0.25F * power;
  pen.gradient({-half, -1, 2 * half, 1}, faded(colour, 0), faded(colour, 0.2F + 0.25F * power));
  // Brass tongues like a piano's, two to a tile, which no floor and no plate looks like.
  constexpr Colour kBrass = rgb(0xf0c060);
  const int tongues = pedal.width.count * 2;
  const float pitch = 2 * half / static_cast<float>(tongues);
  for (int tongue = 0; tongue < tongues; ++tongue) {
    const Rect shape{-half + pitch * static_cast<float>(tongue) + 0.04F, -height, pitch - 0.08F,
                     height + 0.14F};
    pen.roundRect(shape.inset(-0.05F), 0.2F, kInk);
    pen.roundRect(shape, 0.16F, mix(kBrass, colour, power));
    pen.roundRect({shape.x + 0.07F, shape.y + 0.05F, 0.08F, height * 0.5F}, 0.04F,
                  faded(kWhite, 0.7F));
  }
  pen.roundRect({-half - 0.1F, -0.03F, area.w + 0.08F, 0.2F}, 0.08F, kInk);
  pen.roundRect({-half - 0.06F, 0.01F, area.w, 0.12F}, 0.05F, colour);
  drawRuleMark(pen.at({0, 0.55F}).enlarged(0.66F),
               {kSustainedMark.sprite, poweredColour(colour, 0.5F + power / 2)});
  if (pedal.weight > 1) {
    pen.disc({0.62F, 0.55F}, 0.26F, kInk);
    pen.number(pedal.weight, {0.62F, 0.55F}, 0.4F, colour);
  }
}

}  // namespace yesterself
