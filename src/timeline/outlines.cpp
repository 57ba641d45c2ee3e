#include "timeline/outlines.hpp"

#include <memory>

#include "sim/step.hpp"

namespace yesterself {

SideRun& Outlines::laterRun(Standpoint at) {
  if (!later_) {
    // A loop that cannot be reached yet starts as if nothing had changed since the last that can.
    World start = at.chronicle.records().back().keyframes.start();
    while (start.selves.size() < at.tapes().size()) {
      start = nextLoop(at.level(), start);
    }
    later_.emplace(at.chronicle.sharedLevel(), start);
    laterTapes_.assign(at.tapes().begin(), at.tapes().end());
  }
  later_->seek(laterTapes_, at.world.tick);
  return *later_;
}

std::vector<SelfOutline> Outlines::laterSelves(Standpoint at) {
  std::vector<SelfOutline> outlines;
  const SideRun& run = laterRun(at);
  for (std::size_t index = at.world.selves.size(); index < at.tapes().size(); ++index) {
    const auto outline = run.outline(static_cast<SelfId>(index));
    if (outline && !at.tapes()[index].empty()) {
      outlines.push_back(*outline);
    }
  }
  return outlines;
}

std::optional<SelfOutline> Outlines::forgottenSelf(Standpoint at) {
  const std::optional<SelfId> next = nextForgotten(at.level(), at.world);
  if (!next || indexOf(*next) == 0) {
    return std::nullopt;
  }
  if (!loopBefore_) {
    loopBefore_.emplace(at.chronicle.sharedLevel(),
                        at.chronicle.records()[indexOf(at.loop()) - 1].keyframes.start());
  }
  loopBefore_->seek(at.tapes(), at.world.tick);
  return loopBefore_->outline(static_cast<SelfId>(indexOf(*next) - 1));
}

std::optional<SelfOutline> Outlines::rehearsal(Standpoint at) {
  if (!rehearsed_) {
    return std::nullopt;
  }
  if (!rehearsal_) {
    rehearsal_.emplace(std::make_shared<const Level>(at.level().without(*rehearsed_)),
                       at.record().keyframes.start());
  }
  rehearsal_->seek(at.tapes(), at.world.tick);
  return rehearsal_->outline(at.loop());
}

void Outlines::noteNewKeys(Standpoint at) {
  if (rehearsal_) {
    // The rehearsed self may have been frozen less, and so be further along its tape.
    rehearsal_->forgetAfter(at.world.live().clock);
  }
}

std::size_t Outlines::bytes() const {
  std::size_t total = 0;
  for (const std::optional<SideRun>* run : {&later_, &rehearsal_, &loopBefore_}) {
    total += *run ? (*run)->bytes() : 0;
  }
  for (const Tape& tape : laterTapes_) {
    total += tape.bytes();
  }
  return total;
}

}  // namespace yesterself
