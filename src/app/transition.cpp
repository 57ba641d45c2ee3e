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

void Transition::start(Image outgoing, Style style) {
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
  for (int y = 0; y < outgoing_.height(); ++y) {
    const float down = static_cast<float>(y) - centre.y;
    const float half = std::sqrt(std::max(0.0F, radius * radius - down * down));
    const int kept = std::max(0, nearestInt(centre.x - half));
    const auto from = outgoing_.row(y);
    const auto to = canvas.image().row(y);
    std::ranges::copy(from.first(kept), to.begin());
    std::ranges::copy(from.last(kept), to.last(kept).begin());
  }
  canvas.ring(centre, radius, centre.y / 24, faded(kTimeGlow, 0.25F));
  canvas.ring(centre, radius, centre.y / 100, kTimeGlow);
}

}  // namespace yesterself
