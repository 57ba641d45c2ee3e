#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

namespace {

constexpr Colour kRope = rgb(0xd9bd8c);
constexpr Colour kBrass = rgb(0xe0ac4f);
constexpr float kPanHanger = 1.45F;

/// Above the highest that either pan can rise, unless a ceiling is in the way.
float pulleyHeight(const TileMap& map, Tile pan, const Scale& scale) {
  const int top = std::min(pan.y, scale.other.y);
  const auto clear = [&](int row) {
    return map.at({pan.x, row}) != Terrain::wall && map.at({scale.other.x, row}) != Terrain::wall;
  };
  int row = top - 1;
  while (row > top - scale.travel.count - 2 && (clear(row - 1) || row > top - scale.travel.count)) {
    --row;
  }
  return static_cast<float>(row) + 0.3F;
}

}  // namespace

Look lookOf(const Scale& /*scale*/) {
  Look look = deckLook();
  look.poseForIcon = [](Kind& kind, Tile /*at*/) {
    kind = Scale{.other = {0, 1}, .travel = Tiles{1}};
  };
  return look;
}

void drawThing(const Tableau& tableau, ThingId id, const Scale& scale) {
  const Pen& pen = tableau.pen;
  const std::size_t slot = tableau.level.slot(id);
  const float height = pulleyHeight(tableau.level.map(), tableau.level.thing(id).at, scale);
  const Rect first = tableau.surface(slot);
  const Rect second = tableau.surface(slot + 1);
  const float inwards = first.x < second.x ? 0.2F : -0.2F;

  pen.line({first.centre().x + inwards, height - 0.2F},
           {second.centre().x - inwards, height - 0.2F}, 0.05F, kRope);
  for (const std::size_t side : {slot, slot + 1}) {
    const Rect pan = side == slot ? first : second;
    const Vec2 hook{pan.centre().x, std::max(height, pan.y - kPanHanger)};
    pen.line({hook.x, height}, hook, 0.05F, kRope);
    pen.line(hook, pan.corner() + Vec2{0.1F, 0}, 0.035F, faded(kRope, 0.8F));
    pen.line(hook, pan.at(1, 0) - Vec2{0.1F, 0}, 0.035F, faded(kRope, 0.8F));
    pen.disc(hook, 0.08F, kBrass);
    drawCog(pen, {hook.x + (side == slot ? inwards : -inwards), height}, first.y, kBrass);

    const Pen dish = pen.at(pan.corner());
    dish.polygon({{0.03F, 0.05F}, {pan.w - 0.03F, 0.05F}, {pan.w - 0.3F, 0.32F}, {0.3F, 0.32F}},
                 mix(kBrass, kInk, 0.35F));
    dish.roundRect({0, 0, pan.w, 0.1F}, 0.05F, tableau.theme.edge);
    const Vec2 dial{pan.w / 2, 0.42F};
    dish.disc(dial, 0.32F, kInk);
    dish.disc(dial, 0.28F, kBrass);
    dish.number(tableau.world.platforms[side].weight, dial, 0.42F, kInk);
  }
}

}  // namespace yesterself
