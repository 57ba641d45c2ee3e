#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Spring& /*spring*/) { return {}; }

void drawThing(const Tableau& tableau, ThingId id, const Spring& spring) {
  constexpr Colour kPad = rgb(0x6fe8b0);
  constexpr int kCoils = 4;
  const Pen pen = tableau.pen.at(tableau.area(id).at(0.5F, 1));
  const float age = tableau.since(id);
  const float recoil = fadeOver(age, 0.6F);
  const float height = 0.36F + 0.5F * recoil * recoil * std::abs(swing(age * 2.5F));

  const float rise = (height - 0.12F) / kCoils;
  for (int coil = 0; coil < kCoils; ++coil) {
    const float side = coil % 2 == 0 ? 0.22F : -0.22F;
    const float y = -0.04F - rise * static_cast<float>(coil);
    pen.line({side, y}, {-side, y - rise}, 0.11F, faded(kInk, 0.7F));
    pen.line({side, y}, {-side, y - rise}, 0.06F, coil % 2 == 0 ? kSteel : kPaper);
  }
  pen.roundRect({-0.36F, -0.06F, 0.72F, 0.12F}, 0.04F, kSteel);
  pen.roundRect({-0.43F, -height - 0.02F, 0.86F, 0.17F}, 0.08F, kInk);
  pen.roundRect({-0.41F, -height, 0.82F, 0.13F}, 0.06F, kPad);

  // More arrows for a stronger spring.
  for (int arrow = 0; arrow < std::clamp(spring.height.count / 2, 1, 4); ++arrow) {
    const auto rank = static_cast<float>(arrow);
    pen.sprite("things/chevron", rectAround({0, -height - 0.2F - 0.18F * rank}, 0.3F),
               faded(kPad, 0.5F + 0.25F * tableau.sway(1, -rank / 5)), {.angle = -kFullTurn / 4});
  }
}

}  // namespace yesterself
