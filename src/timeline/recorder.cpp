#include "timeline/recorder.hpp"

#include <utility>

#include "sim/reach.hpp"

namespace yesterself {

void RealKeyboard::keyDown(Key key) {
  if (!down_.has(key)) {
    down_.add(key);
    fresh_.add(key);
  }
}

void RealKeyboard::keyUp(Key key) {
  down_.remove(key);
  spent_.remove(key);
}

void RealKeyboard::click(Click click) { click_ = click; }

void RealKeyboard::carryOver() {
  fresh_ = {};
  click_.reset();
  spent_ = down_.without({Key::left, Key::right, Key::up, Key::down, Key::jump});
}

void RealKeyboard::releaseAll() { *this = {}; }

Input RealKeyboard::read(Ticks /*clock*/) {
  const KeySet pressed = std::exchange(fresh_, {});
  return {down_.without(spent_).with(pressed), pressed, std::exchange(click_, std::nullopt)};
}

bool mayWarp(const Level& level, const World& world, const Tape& tape) {
  const Ticks clock = world.live().clock;
  return tape.nextAction(0_ticks).value_or(clock) < clock && inPod(level, world, world.liveId());
}

Input Recorder::read(Ticks clock) {
  Input input = source_->read(clock);
  if (input.pressed.has(Key::use)) {
    if (world_->live().carrying || input.held.has(Key::up) || input.held.has(Key::down)) {
      input.held = input.held.without({Key::use}).with({Key::drop});
      input.pressed = input.pressed.without({Key::use}).with({Key::drop});
    }
  } else if (input.held.has(Key::use)) {
    // The tape prolongs whichever of the two the button began.
    input.held.add(Key::drop);
  }
  if (input.held.has(Key::warp) && !mayWarp(*level_, *world_, *tape_)) {
    input.held.remove(Key::warp);
  }
  tape_->append(clock, input);
  return tape_->inputAt(clock);
}

}  // namespace yesterself
