#include "game/town/framing.hpp"

#include <algorithm>
#include <cmath>

namespace yesterself {
namespace {

constexpr float kBankDepth = 58;

/// The largest at which `size` fits, and a plot is whole pixels wide, so that the banks join.
float fittingScale(const Rect& stage, Vec2 size) {
  const float scale = std::min(stage.w / size.x, stage.h / size.y);
  return std::max(1.0F, std::floor(scale * kPlotWidth)) / kPlotWidth;
}

/// Low in the stage, but not at the foot of a tall one.
float streetLine(const Rect& stage, float scale) {
  return std::min(stage.bottom() - kBankDepth * scale, stage.centre().y + 260 * scale);
}

/// Of so much of the Clock, around a `height` above the foot of its hill.
Framing hillFraming(const Rect& stage, float x, float height, Vec2 size) {
  const float scale = fittingScale(stage, size);
  const Vec2 hill = stage.centre() + Vec2{0, height * scale};
  return {x, hill.y, scale, hill, scale};
}

}  // namespace

Pen Framing::streetPen(Canvas& canvas) const {
  return {canvas, snapped(Vec2{canvas.bounds().w / 2 - x * scale, street}), scale};
}

std::size_t housesInView(const Rect& stage) {
  return stage.w < stage.h * 1.2F ? kPlotsInDistrict / 2 : kPlotsInDistrict;
}

Framing wideFraming(const Town& town, const Rect& stage, float x) {
  const float across = kPlotWidth * (static_cast<float>(housesInView(stage)) + 0.8F);
  const float scale = fittingScale(stage, {across, 608});
  const float street = streetLine(stage, scale);
  // The Clock is so far off that the whole street moves it only a little.
  const float along = std::clamp(x / town.width(), 0.0F, 1.0F);
  return {x, street, scale, {stage.centre().x + (70 - 140 * along) * scale, street}, scale};
}

Framing closeFraming(const Town& town, const Rect& stage, float x) {
  Framing framing = wideFraming(town, stage, x);
  framing.scale = fittingScale(stage, {480, 380});
  framing.street = streetLine(stage, framing.scale);
  // The Clock draws back, and looks over the roofs.
  framing.hillScale *= 0.62F;
  framing.hill.y = framing.street - 104 * framing.scale;
  return framing;
}

Framing clockFraming(const Rect& stage, float x) { return hillFraming(stage, x, 372, {400, 350}); }

Framing dialFraming(const Rect& stage, float x) {
  return hillFraming(stage, x, 12 - kDialPlace.y, {150, 130});
}

}  // namespace yesterself
