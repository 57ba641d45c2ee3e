#include "input/player_input.hpp"

#include <algorithm>

namespace yesterself {
namespace {

constexpr float kRepeatDelay = 0.35F;
constexpr float kNavRepeatInterval = 0.08F;
constexpr float kActionRepeatInterval = 0.03F;

ActionSet setOf(std::optional<Action> action) {
  ActionSet set;
  if (action) {
    set.add(*action);
  }
  return set;
}

bool anyClick(const Mouse& mouse) {
  return mouse.left.pressed || mouse.middle.pressed || mouse.right.pressed;
}

}  // namespace

void PlayerInput::poll(const Bindings& bindings, float seconds, PixelSize canvas, float density) {
  const Mouse touched = controls_.mouse.carriedOver();
  static_cast<DeviceInput&>(controls_) = devices_.poll(density);
  beginFrame();
  if (anyClick(controls_.mouse) || controls_.mouse.moved != Vec2{}) {
    controls_.pointing = true;
    if (anyClick(controls_.mouse) || controls_.device == Device::touch) {
      controls_.device = Device::keyboard;
    }
  } else if (controls_.device == Device::touch) {
    controls_.mouse = touched;
  }

  untilRepeat_ -= seconds;
  for (const ButtonChange& button : controls_.buttons) {
    if (button.down) {
      press(button, bindings);
    } else {
      release(button.device, button.source, button.name);
    }
  }
  for (const FingerChange& finger : controls_.fingers) {
    touch(finger, rectOf(canvas).at(finger.at.x, finger.at.y));
  }
  if (controls_.padUnplugged && controls_.device == Device::pad) {
    controls_.device = Device::keyboard;
  }
  repeat();
}

void PlayerInput::setTyping(bool typing) {
  typing_ = typing;
  devices_.setTyping(typing);
}

void PlayerInput::beginFrame() {
  controls_.pressed = controls_.repeated = {};
  controls_.nav = controls_.navHeld = {};
  controls_.changes.clear();
  controls_.anyPress.reset();
}

void PlayerInput::press(ButtonChange button, const Bindings& bindings) {
  button.stroke.with.ctrl &= std::ranges::none_of(
      holds_, [](const Hold& hold) { return hold.name == kSpareCtrl && !hold.actions.empty(); });
  const std::optional<Binding> binding = bindingOf(button);
  if (!binding) {
    return;
  }
  const std::optional<Action> action = bindings.actionOf(*binding);
  if (typing_ && button.device == Device::keyboard) {
    pressWhileTyping(button, action);
    return;
  }
  const std::optional<Nav> nav = navOf(*binding);
  holds_.push_back({button.device, button.source, button.name, setOf(action), nav});
  settleActions();
  if (nav) {
    controls_.nav.add(*nav);
  }
  untilRepeat_ = kRepeatDelay;
  controls_.anyPress = binding;
  controls_.device = button.device;
  // A shortcut is struck with the other hand on the mouse.
  controls_.pointing = controls_.pointing && modifiersLength(binding->name) > 0;
}

void PlayerInput::pressWhileTyping(const ButtonChange& key, std::optional<Action> action) {
  const KeyStroke& stroke = key.stroke;
  const bool types = stroke.key.size() == 1 && !stroke.with.ctrl && !stroke.with.alt;
  if (action == Action::fullscreen && !types) {
    controls_.pressed.add(*action);
  } else if (stroke.key == "Escape") {
    controls_.nav.add(Nav::back);
  } else if (stroke.key == "Return" || stroke.key == "Keypad Enter") {
    controls_.nav.add(Nav::accept);
  }
}

void PlayerInput::touch(const FingerChange& finger, Vec2 at) {
  using enum FingerChange::Phase;
  // Controls that were not on show cannot have been aimed at.
  const bool shown = std::exchange(controls_.device, Device::touch) == Device::touch;
  controls_.pointing = true;
  if (finger.phase == down) {
    release(Device::touch, finger.finger, {});
    if (const std::optional<Action> action = shown ? touchControls_.buttonAt(at) : std::nullopt) {
      holds_.push_back({Device::touch, finger.finger, {}, setOf(action)});
      untilRepeat_ = kRepeatDelay;
    } else if (shown && touchControls_.onCross(at)) {
      holds_.push_back({Device::touch, finger.finger, {}, {}, {}, touchControls_.cross});
    } else {
      pointingFinger_ = finger.finger;
    }
  }
  if (pointingFinger_ == finger.finger) {
    point(finger.phase, at);
  } else if (finger.phase == up) {
    release(Device::touch, finger.finger, {});
  } else {
    for (Hold& hold : holds_) {
      if (hold.cross && hold.source == finger.finger) {
        hold.actions = hold.cross->directionsAt(at);
      }
    }
    settleActions();
  }
}

void PlayerInput::point(FingerChange::Phase phase, Vec2 at) {
  Mouse& mouse = controls_.mouse;
  if (phase == FingerChange::Phase::down) {
    mouse.left = {.held = true, .pressed = true, .pressedAt = at};
  } else {
    mouse.moved = mouse.moved + at - mouse.at;
  }
  mouse.at = at;
  if (phase == FingerChange::Phase::up) {
    mouse.left.released = std::exchange(mouse.left.held, false) && !controls_.interrupted;
    pointingFinger_.reset();
  }
}

void PlayerInput::release(Device device, std::int64_t source, const std::string& name) {
  const auto released = std::erase_if(holds_, [&](const Hold& hold) {
    return hold.device == device && hold.source == source && hold.name == name;
  });
  if (released > 0) {
    settleActions();
    untilRepeat_ = kRepeatDelay;
  }
}

void PlayerInput::settleActions() {
  for (std::size_t index = 0; index < kActionNames.size(); ++index) {
    const auto action = static_cast<Action>(index);
    const bool down =
        std::ranges::any_of(holds_, [&](const Hold& hold) { return hold.actions.has(action); });
    if (down == controls_.held.has(action)) {
      continue;
    }
    controls_.changes.push_back({action, down});
    if (down) {
      controls_.held.add(action);
      controls_.pressed.add(action);
      controls_.repeated.add(action);
    } else {
      controls_.held.remove(action);
    }
  }
}

void PlayerInput::repeat() {
  for (const Hold& hold : holds_) {
    if (hold.nav) {
      controls_.navHeld.add(*hold.nav);
    }
  }
  if (holds_.empty()) {
    return;
  }
  const Hold& latest = holds_.back();
  const bool steers = latest.nav && *latest.nav <= Nav::down;
  const bool steps = latest.actions.has(Action::stepBack) || latest.actions.has(Action::stepOn);
  if (!steers && !steps) {
    return;
  }
  controls_.any = true;
  if (untilRepeat_ > 0) {
    return;
  }
  if (steers) {
    controls_.nav.add(*latest.nav);
  }
  if (steps) {
    controls_.repeated = latest.actions;
  }
  untilRepeat_ = steers ? kNavRepeatInterval : kActionRepeatInterval;
}

}  // namespace yesterself
