#include "game/menus/logo.hpp"

#include <algorithm>
#include <cmath>

#include "view/icons.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr Vec2 kLogoSize{540, 150};  // Of its sprite. The places below are in the same units.
constexpr float kLogoLetterTop = 57;
constexpr float kLogoRobot = 54;

}  // namespace

void drawLogo(Canvas& canvas, const Rect& box, float seconds) {
  const float scale = std::min(box.w / kLogoSize.x, box.h / kLogoSize.y);
  const Rect word = rectAround(box.centre(), kLogoSize.x * scale, kLogoSize.y * scale);
  const float lag = (4.5F + 1.2F * std::sin(seconds * 1.3F)) * scale;
  canvas.sprite("ui/logo", word.moved({-2 * lag, 0}), faded(selfColour(SelfId{0}), 0.55F));
  canvas.sprite("ui/logo", word.moved({-lag, 0}), faded(selfColour(SelfId{1}), 0.8F));
  canvas.sprite("ui/logo", word, kLiveShell);

  int self = 0;
  for (const float x : {254.0F, 352.0F, 410.0F}) {
    const Vec2 centre = word.corner() + Vec2{x, kLogoLetterTop - kLogoRobot / 2} * scale;
    drawRobotIcon(canvas, static_cast<SelfId>(self), self == 2 ? SelfKind::live : SelfKind::past,
                  rectAround(centre, kLogoRobot * scale), seconds + x);
    ++self;
  }
}

}  // namespace yesterself
