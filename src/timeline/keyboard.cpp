#include "timeline/keyboard.hpp"

#include <algorithm>
#include <limits>

namespace yesterself {

Input EmulatedKeyboard::read(Ticks clock) {
  if (tape_ == nullptr || clock == clock_) {
    return input_;
  }
  if (clock > clock_ && clock < steadyUntil_) {
    clock_ = clock;
    return input_ = {input_.held};
  }
  if (clock < clock_ || clock > steadyUntil_) {
    windTo(clock);
  }

  clock_ = clock;
  input_ = {};
  steadyUntil_ = Ticks{std::numeric_limits<std::int32_t>::max()};
  const auto presses = tape_->presses();
  for (; nextPress_ < presses.size() && presses[nextPress_].start == clock; ++nextPress_) {
    input_.pressed.add(presses[nextPress_].key);
    heldUntil_[indexOf(presses[nextPress_].key)] = presses[nextPress_].end();
  }
  if (nextPress_ < presses.size()) {
    steadyUntil_ = presses[nextPress_].start;
  }
  for (const Key key : kAllKeys) {
    if (heldUntil_[indexOf(key)] > clock) {
      input_.held.add(key);
      steadyUntil_ = std::min(steadyUntil_, heldUntil_[indexOf(key)]);
    }
  }
  const auto clicks = tape_->clicks();
  if (nextClick_ < clicks.size() && clicks[nextClick_].tick == clock) {
    input_.click = clicks[nextClick_++].click;
  }
  if (nextClick_ < clicks.size()) {
    steadyUntil_ = std::min(steadyUntil_, clicks[nextClick_].tick);
  }
  return input_;
}

void EmulatedKeyboard::windTo(Ticks clock) {
  const auto presses = tape_->presses();
  const auto clicks = tape_->clicks();
  nextPress_ = std::ranges::lower_bound(presses, clock, {}, &Press::start) - presses.begin();
  nextClick_ = std::ranges::lower_bound(clicks, clock, {}, &TimedClick::tick) - clicks.begin();
  for (const Key key : kAllKeys) {
    const Press* press = tape_->pressBefore(key, clock);
    heldUntil_[indexOf(key)] = press == nullptr ? 0_ticks : press->end();
  }
}

}  // namespace yesterself
