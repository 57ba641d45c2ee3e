#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Plate& /*plate*/) {
  return {
      .depth = Depth::labelled,
      .socketSides = {Direction::down, Direction::down, Direction::down, Direction::down},
      .iconFrame = [](const Rect& area) { return area.moved({0, 0.35F}).inset(-0.1F); },
      .blob = [](const Rect& area) { return Rect{area.x, area.bottom() - 0.35F, area.w, 0.35F}; }};
}

void drawThing(const Tableau& tableau, ThingId id, const Plate& plate) {
  const Rect area = tableau.area(id);
  const Pen pen = tableau.pen.at(area.at(0.5F, 1));
  const Colour colour = signalColour(plate.signal.id);
  const float power = tableau.power(id);
  const int weight = tableau.world.thing(id).weight;
  const float half = area.w / 2 - 0.08F;
  const float height = (weight > 0 ? 0.17F : 0.22F) * (1 - power) + 0.1F * power;

  pen.gradient({-half, -0.7F, 2 * half, 0.7F}, faded(colour, 0), faded(colour, 0.3F * power));
  pen.glow({0, -0.1F}, 1.1F, faded(colour, 0.12F + 0.25F * power));
  pen.roundRect(Rect{-half, -height, 2 * half, height + 0.12F}.inset(-0.045F), 0.1F, kInk);
  pen.roundRect({-half, -height, 2 * half, height + 0.05F}, 0.07F, mix(colour, kInk, 0.3F));
  pen.roundRect({-half, -height, 2 * half, 0.1F}, 0.05F, mix(colour, kWhite, 0.35F * power));
  pen.roundRect({-half - 0.08F, -0.03F, area.w, 0.14F}, 0.05F, mix(kDarkSteel, kSteel, 0.4F));
  if (plate.weight == 1) {
    return;
  }

  // A tag beside its symbol fills up towards the weight that it needs.
  const float symbolAt = std::floor((area.w - 1) / 2) + 0.5F - area.w / 2;
  const Pen tag = pen.at({symbolAt + 0.72F, 0.56F}).enlarged(1.25F);
  const float share = clamp01(static_cast<float>(weight) / static_cast<float>(plate.weight));
  const auto drawWeight = [&](Colour shade) {
    tag.ring({0, -0.22F}, 0.07F, 0.05F, shade);
    tag.polygon({{-0.18F, -0.16F}, {0.18F, -0.16F}, {0.27F, 0.26F}, {-0.27F, 0.26F}}, shade);
  };
  drawWeight(mix(kSteel, kPaper, 0.55F));
  {
    const float filled = share < 1 ? 0.43F * share : 0.6F;
    const ClipScope level(tag.canvas(), tag.toPixels(Rect{-0.3F, 0.27F - filled, 0.6F, filled}));
    drawWeight(colour);
  }
  tag.number(plate.weight, {0, 0.05F}, 0.36F, kInk);
}

}  // namespace yesterself
