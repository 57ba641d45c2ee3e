#include "app/transition.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr float kFadeSeconds = 0.12F;
constexpr float kIrisSeconds = 0.38F;

}  // namespace

void Transition::start(Picture outgoing, Style style) {
  outgoing_ = std::move(outgoing);
  style_ = style;
  done_ = 0;
}

void Transition::advance(float seconds) {
  done_ = std::min(1.0F, done_ + seconds / (style_ == Style::fade ? kFadeSeconds : kIrisSeconds));
  if (!running()) {
    outgoing_ = {};
  }
}

void Transition::draw(Canvas& canvas) const {
  if (!running() || outgoing_.size() != canvas.size()) {
    return;
  }
  if (style_ == Style::fade) {
    canvas.draw(outgoing_, Vec2{}, 1 - done_);
    return;
  }
  const Vec2 centre = canvas.bounds().centre();
  const float radius = lengthOf(centre) * done_ * (2 - done_);
  // In strips, whose steps the ring hides.
  const Rect whole = canvas.bounds();
  const int rows = std::max(1, floorInt(centre.y / 200));
  for (int y = 0; y < canvas.size().height; y += rows) {
    const Rect strip = intersection(whole, rectOf({canvas.size().width, rows}).moved(vec2(0, y)));
    const float down = strip.centre().y - centre.y;
    const float half = std::sqrt(std::max(0.0F, radius * radius - down * down));
    const float kept = std::round(centre.x - half);
    for (const float left : {0.0F, whole.w - kept}) {
      const Rect part{left, strip.y, kept, strip.h};
      canvas.draw(outgoing_, part, part);
    }
  }
  canvas.ring(centre, radius, centre.y / 24, faded(kTimeGlow, 0.25F));
  canvas.ring(centre, radius, centre.y / 100, kTimeGlow);
}

}  // namespace yesterself
