#include "game/play/desk/desk.hpp"

#include <algorithm>

namespace yesterself {
namespace {

constexpr float kFirstRepeat = 0.45F;
constexpr float kNextRepeat = 0.15F;

Desk::Reply refusal(Remark::Kind why) { return {Cue::refuse, Remark{why}}; }

std::vector<DeskButton> buttonsAmong(PlayTools tools) {
  std::vector<DeskButton> buttons(kDeskButtons.begin(), kDeskButtons.end());
  for (const auto& [button, tool] : {std::pair{DeskButton::retake, PlayTool::retake},
                                     {DeskButton::deleteLoop, PlayTool::deleteLoop},
                                     {DeskButton::redo, PlayTool::deleteLoop},
                                     {DeskButton::rehearse, PlayTool::rehearse}}) {
    if (!tools.has(tool)) {
      std::erase(buttons, button);
    }
  }
  return buttons;
}

}  // namespace

Desk::Desk(Timeline& timeline, std::optional<Advice> advice, PlayTools tools)
    : timeline_(&timeline),
      openedAt_{timeline.loop(), timeline.tick()},
      advice_(advice),
      buttons_(buttonsAmong(tools)),
      focus_(buttons_.front()) {
  if (advice) {
    timeline.seek(advice->seam);
    lane_ = advice->holder;
    focus_ = DeskButton::longer;
  }
}

Desk::LoopSet Desk::failingLoops() const {
  LoopSet failing;
  for (std::size_t loop = 0; loop < timeline_->tapes().size(); ++loop) {
    failing[loop] = timeline_->status(static_cast<LoopId>(loop)).failure.has_value();
  }
  return failing;
}

std::optional<LoopId> Desk::brokenLoop() const {
  const LoopSet broken = failedBefore_ ? failingLoops() & ~*failedBefore_ : LoopSet{};
  for (std::size_t loop = 0; loop < broken.size(); ++loop) {
    if (broken[loop]) {
      return static_cast<LoopId>(loop);
    }
  }
  return std::nullopt;
}

bool Desk::enabled(DeskButton button) const {
  switch (button) {
    case DeskButton::deleteLoop:
      return !timeline_->tapes()[indexOf(chosenLoop())].empty();
    case DeskButton::rehearse:
      return !timeline_->level().all(Form::barrier).empty();
    case DeskButton::undo:
      return timeline_->canUndo();
    case DeskButton::redo:
      return timeline_->canRedo();
    default:
      return true;
  }
}

Desk::Reply Desk::update(const Controls& controls, const Pointing& pointing, float seconds,
                         Shuttle& shuttle) {
  Reply reply;
  moveCursor(controls, pointing, shuttle);
  if (moveChoice(controls, pointing)) {
    reply.cue = Cue::move;
  }
  if (advice_ && (timeline_->tick() != advice_->seam || lane_ != advice_->holder)) {
    advice_.reset();
  }
  if (pointing.clicked) {
    rehearseAt(*pointing.clicked);
  }

  untilRepeat_ -= seconds;
  if (repeating_ != buttonHeld(controls, pointing)) {
    repeating_.reset();
  }
  if (pointing.dropped) {
    reply = dropWait(*pointing.dropped);
  } else if (const auto button = buttonPressed(controls, pointing)) {
    reply = enabled(*button) ? press(*button) : Reply{Cue::refuse};
    untilRepeat_ = kFirstRepeat;
  } else if (repeating_ && untilRepeat_ <= 0) {
    reply = press(*repeating_);
    untilRepeat_ = kNextRepeat;
  }

  edited_ = edited_ || reply.changed;
  if (lane_ && indexOf(*lane_) >= timeline_->tapes().size()) {
    lane_.reset();
  }
  stretchable_ = timeline_->idleLanes(lane_);
  return reply;
}

void Desk::moveCursor(const Controls& controls, const Pointing& pointing, Shuttle& shuttle) {
  const Ticks before = timeline_->tick();
  // A pad's left and right choose among the buttons instead.
  const int direction = controls.device == Device::pad
                            ? 0
                            : static_cast<int>(engaged(controls, Action::right)) -
                                  static_cast<int>(engaged(controls, Action::left));
  if (pointing.draggedTo) {
    timeline_->seek(*pointing.draggedTo);
  } else if (engaged(controls, Action::rewind) || engaged(controls, Action::forward)) {
    timeline_->scrub(shuttle.nudge(engaged(controls, Action::rewind) ? -1 : 1));
  } else if (direction != 0) {
    timeline_->scrub(shuttle.nudge(direction));
  }
  if (timeline_->tick() != before) {
    stretched_ = {};
    explained_.reset();
  }
}

bool Desk::moveChoice(const Controls& controls, const Pointing& pointing) {
  const auto stepAlong = [&](Nav back, Nav on) {
    return static_cast<int>(controls.nav.has(on)) - static_cast<int>(controls.nav.has(back));
  };
  const auto laneBefore = lane_;
  if (pointing.lane) {
    lane_ = pointing.lane == lane_ ? std::nullopt : pointing.lane;
  } else if (const int by = stepAlong(Nav::up, Nav::down); by != 0) {
    // The place after the last lane stands for all of them.
    const int lanes = static_cast<int>(timeline_->tapes().size());
    const int place = ((lane_ ? static_cast<int>(*lane_) : lanes) + by + lanes + 1) % (lanes + 1);
    lane_ = place == lanes ? std::nullopt : std::optional{static_cast<SelfId>(place)};
  }
  if (lane_ != laneBefore) {
    stretched_ = {};
    return true;
  }
  if (controls.pointing) {
    explained_ = pointing.over;
  }
  const int by = controls.device == Device::pad ? stepAlong(Nav::left, Nav::right) : 0;
  if (by != 0) {
    const auto place = std::ranges::find(buttons_, focus_) - buttons_.begin();
    focus_ = buttons_[(place + by + std::ssize(buttons_)) % std::ssize(buttons_)];
    explained_ = focus_;
  }
  return by != 0;
}

std::optional<DeskButton> Desk::buttonHeld(const Controls& controls,
                                           const Pointing& pointing) const {
  if (controls.held.has(Action::slow)) {
    return DeskButton::shorter;
  }
  if (controls.held.has(Action::view)) {
    return DeskButton::longer;
  }
  return controls.mouse.left.held ? pointing.over : std::nullopt;
}

std::optional<DeskButton> Desk::buttonPressed(const Controls& controls,
                                              const Pointing& pointing) const {
  const bool pad = controls.device == Device::pad;
  const bool retakes = buttons_.front() == DeskButton::retake;
  const DeskButton usual = retakes ? DeskButton::retake : DeskButton::close;
  const std::pair<bool, DeskButton> shortcuts[]{
      {controls.pressed.has(Action::timeline) || controls.nav.has(Nav::back), DeskButton::close},
      {controls.pressed.has(Action::slow), DeskButton::shorter},
      {controls.pressed.has(Action::view), DeskButton::longer},
      {controls.pressed.has(Action::use), DeskButton::rehearse},
      {controls.pressed.has(Action::undo), DeskButton::undo},
      {controls.pressed.has(Action::redo), DeskButton::redo},
      {controls.nav.has(Nav::remove) && !pad, DeskButton::deleteLoop},
      {controls.nav.has(Nav::accept), pad ? focus_ : usual}};
  for (const auto& [pressed, button] : shortcuts) {
    if (pressed) {
      return button;
    }
  }
  return controls.mouse.left.pressed ? pointing.over : std::nullopt;
}

Desk::Reply Desk::press(DeskButton button) {
  explained_ = button;
  if (button == DeskButton::shorter || button == DeskButton::longer) {
    repeating_ = button;
    return stretch(button == DeskButton::longer ? lengthening() : -kStretchStep);
  }
  stretched_ = {};
  failedBefore_.reset();
  switch (button) {
    case DeskButton::retake:
      return retake();
    case DeskButton::deleteLoop:
      timeline_->deleteLoop(chosenLoop());
      lane_.reset();
      return {.cue = Cue::erase, .remark = Remark{Remark::Kind::deleted}, .changed = true};
    case DeskButton::rehearse:
      rehearseNext();
      return {Cue::confirm};
    case DeskButton::undo:
      timeline_->undo();
      return {.cue = Cue::undo, .remark = Remark{Remark::Kind::undone}, .changed = true};
    case DeskButton::redo:
      timeline_->redo();
      return {.cue = Cue::redo, .remark = Remark{Remark::Kind::redone}, .changed = true};
    default:
      return close();
  }
}

Desk::Reply Desk::stretch(Ticks by) {
  const LoopSet failing = failingLoops();
  const Ticks done = timeline_->stretch(by, lane_);
  if (done == 0_ticks) {
    repeating_.reset();
    if (timeline_->idleLanes(lane_).empty()) {
      return refusal(lane_ ? Remark::Kind::moving : Remark::Kind::nobodyIdle);
    }
    return refusal(by > 0_ticks ? Remark::Kind::nobodyIdle : Remark::Kind::noSlack);
  }
  failedBefore_ = failedBefore_.value_or(failing);
  advice_.reset();
  stretched_ += done;
  return {.cue = Cue::edit, .remark = Remark{Remark::Kind::stretched, stretched_}, .changed = true};
}

Desk::Reply Desk::dropWait(const WaitDrag& drag) {
  lane_ = drag.wait.self;
  stretched_ = {};
  timeline_->seek(drag.wait.start);
  if (timeline_->tick() != drag.wait.start) {
    return refusal(Remark::Kind::unreachable);
  }
  return drag.to == drag.wait.end ? Reply{Cue::move} : stretch(drag.to - drag.wait.end);
}

Desk::Reply Desk::retake() {
  const LoopId loop = chosenLoop();
  const Moment from{timeline_->loop(), timeline_->tick()};
  timeline_->seek(loop, from.tick);
  if (timeline_->loop() != loop) {
    timeline_->seek(from.loop, from.tick);
    return refusal(Remark::Kind::unreachable);
  }
  if (timeline_->phase() == LoopPhase::failed) {
    timeline_->goBack();
  }
  // There is nothing to play once the self is home, so start from just before its warp.
  const auto warp = timeline_->lanes()[indexOf(loop)].warp;
  if (warp && *warp < timeline_->tick()) {
    timeline_->seek(*warp);
  }
  return {.cue = Cue::confirm, .closed = true, .changed = true};
}

Desk::Reply Desk::close() {
  if (edited_) {
    timeline_->resume();
  } else {
    timeline_->seek(openedAt_.loop, openedAt_.tick);
  }
  return {.cue = Cue::back, .closed = true};
}

void Desk::rehearseNext() {
  const Level& level = timeline_->level();
  const Point live = timeline_->world().live().body.feet;
  std::vector<ThingId> barriers(level.all(Form::barrier).begin(), level.all(Form::barrier).end());
  std::ranges::stable_sort(barriers, {}, [&](ThingId barrier) {
    return squaredLength(centreOf(level.area(barrier)) - live);
  });
  const auto current = timeline_->rehearsing();
  const auto next = current ? std::ranges::find(barriers, *current) + 1 : barriers.begin();
  timeline_->rehearse(next == barriers.end() ? std::nullopt : std::optional{*next});
}

void Desk::rehearseAt(Point place) {
  for (const ThingId barrier : timeline_->level().all(Form::barrier)) {
    if (covers(timeline_->level().area(barrier), place)) {
      timeline_->rehearse(timeline_->rehearsing() == barrier ? std::nullopt
                                                             : std::optional{barrier});
      explained_ = DeskButton::rehearse;
      return;
    }
  }
}

}  // namespace yesterself
