#pragma once

#include <optional>
#include <vector>

#include "timeline/side_run.hpp"
#include "timeline/standpoint.hpp"

namespace yesterself {

/// Selves that are shown and touch nothing: the later ones in a retake, the last one forgotten, and
/// a rehearsal.
class Outlines {
 public:
  /// Fixes how the later selves go, before a retake changes their world.
  void keepLaterSelves(Standpoint at) { laterRun(at); }
  void forgetLaterSelves() { later_.reset(); }
  const World& laterWorld(Standpoint at) { return laterRun(at).world(); }
  std::vector<SelfOutline> laterSelves(Standpoint at);

  /// As it went in the loop before.
  std::optional<SelfOutline> forgottenSelf(Standpoint at);
  void leaveLoop() {
    rehearsal_.reset();
    loopBefore_.reset();
  }

  void rehearse(std::optional<ThingId> barrier) {
    rehearsed_ = barrier;
    rehearsal_.reset();
  }
  std::optional<ThingId> rehearsing() const { return rehearsed_; }
  void noteNewKeys(Standpoint at);
  std::optional<SelfOutline> rehearsal(Standpoint at);

  std::size_t bytes() const;

 private:
  SideRun& laterRun(Standpoint at);

  std::optional<SideRun> later_;
  std::vector<Tape> laterTapes_;  ///< As they were when `later_` began.
  std::optional<ThingId> rehearsed_;
  std::optional<SideRun> rehearsal_;
  std::optional<SideRun> loopBefore_;
};

}  // namespace yesterself
