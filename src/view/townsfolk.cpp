#include "view/townsfolk.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "platform/sprites.hpp"
#include "view/easing.hpp"
#include "view/palette.hpp"
#include "view/scenery/brushwork.hpp"

namespace yesterself {
namespace {

constexpr float kThawSeconds = 0.3F;
constexpr float kHopSeconds = 0.45F;
constexpr Colour kStoppedTime = rgb(0x8f9bd0);

}  // namespace

void drawTownsperson(const Pen& pen, std::string_view name, const Waking& waking) {
  if (!pen.shows(kTownspersonArea.inset(-1))) {
    return;
  }
  const std::string sprite = std::string("people/").append(name);
  const float awake = clamp01(waking.secondsAwake / kThawSeconds);
  if (awake < 1) {
    pen.faint(1 - awake * awake)
        .keptImage({sprite, waking.mirrored ? 1U : 0U}, kTownspersonArea, [&](PixelSize size) {
          Image image = spriteImage(sprite, size, kWhite);
          addHaze(image, faded(kStoppedTime, 0.28F));
          return waking.mirrored ? mirrored(std::move(image)) : image;
        });
  }
  if (awake > 0) {
    const float seconds = waking.calm ? 0 : waking.secondsAwake;
    const float hop = 0.3F * swing(clamp01(seconds / kHopSeconds) / 2);
    const float breath = 0.03F * swing(1.6F * seconds);
    pen.glow({0, -0.8F}, 1.6F, faded(kGold, 0.5F * awake * fadeOver(waking.secondsAwake, 1.5F)));
    pen.faint(awake).sprite(sprite + "-awake", kTownspersonArea.moved({0, -hop}), kWhite,
                            {.angle = 0.05F * swing(0.8F * seconds),
                             .scale = {(waking.mirrored ? -1.0F : 1.0F) * (1 - breath), 1 + breath},
                             .pivot = {0.5F, 1}});
  }
}

}  // namespace yesterself
