#include "platform/frost.hpp"

#include <algorithm>

namespace yesterself {
namespace {

/// No detail is left that is finer than one of so many rows.
constexpr float kFrostRows = 30;

/// By no more than half at a time, so that every pixel counts.
Picture resizedInSteps(const Canvas& canvas, Picture picture, float rows) {
  const Vec2 shape = canvas.bounds().size() / canvas.bounds().h;
  for (float now = rectOf(picture.size()).h; now != rows;) {
    now = std::clamp(rows, now / 2, now * 2);
    Canvas step = canvas.layer(wholeSize(shape * now));
    step.draw(picture, step.bounds());
    picture = step.snapshot();
  }
  return picture;
}

}  // namespace

Picture frosted(const Canvas& canvas, Colour tint) {
  if (canvas.bounds().empty()) {
    return {};
  }
  // Growing it again rounds off the corners that one long stretch would show.
  const Picture blurred =
      resizedInSteps(canvas, resizedInSteps(canvas, canvas.snapshot(), kFrostRows), 4 * kFrostRows);
  Canvas glass = canvas.layer(blurred.size());
  glass.draw(blurred, glass.bounds());
  glass.fill(glass.bounds(), tint);
  return glass.snapshot();
}

}  // namespace yesterself
