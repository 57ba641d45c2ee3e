#include <algorithm>
#include <utility>

#include "timeline/manners.hpp"
#include "timeline/timeline.hpp"

namespace yesterself {

Ticks Timeline::stretch(Ticks by, std::optional<SelfId> lane) {
  const std::vector<Seam> parted = seams(lane);
  // All move by the same time of the world, to stay in step. For a slowed self that is half.
  const auto slowness = [](const Seam& seam) { return seam.pace == Pace::slowed ? 2 : 1; };
  for (const Seam& seam : parted) {
    const Tape& tape = chronicle_.tape(seam.self);
    const Ticks room = std::max(0_ticks, kMaxLoopLength - tape.length());
    by = std::clamp(by, -tape.slackAt(seam.clock) * slowness(seam), room);
  }
  if (std::ranges::any_of(parted, [&](const Seam& seam) { return slowness(seam) > 1; })) {
    by -= by % 2_ticks;
  }
  if (parted.empty() || by == 0_ticks) {
    return 0_ticks;
  }

  Revision next = revision();
  for (const Seam& seam : parted) {
    next.tapes[indexOf(seam.self)].stretch(seam.clock, by / slowness(seam));
  }
  edit(std::move(next));
  return by;
}

std::vector<SelfId> Timeline::idleLanes(std::optional<SelfId> lane) {
  std::vector<SelfId> lanes;
  for (const Seam& seam : seams(lane)) {
    lanes.push_back(seam.self);
  }
  return lanes;
}

std::vector<Timeline::Seam> Timeline::seams(std::optional<SelfId> lane) {
  std::vector<Seam> found;
  if (rerunning_) {
    return found;
  }
  const World& whole = retaking() ? outlines_.laterWorld(here()) : world();
  for (std::size_t index = 0; index < std::min(whole.selves.size(), tapes().size()); ++index) {
    const auto id = static_cast<SelfId>(index);
    const Self& self = (id <= loop() ? world() : whole).self(id);
    const Stretching stretching = lane ? Stretching::thisLane : Stretching::everyLane;
    const std::optional<Ticks> place = seamOf(tapes()[index], self, tick(), stretching);
    if (place && id == lane.value_or(id)) {
      found.push_back({id, *place, self.body.pace});
    }
  }
  return found;
}

void Timeline::deleteLoop(LoopId loop) {
  const std::size_t index = indexOf(loop);
  if (index >= tapes().size() || (index + 1 == tapes().size() && tapes().back().empty())) {
    return;
  }
  Revision next{revision().tapes};
  next.tapes.erase(next.tapes.begin() + static_cast<std::ptrdiff_t>(index));
  edit(std::move(next));
}

void Timeline::restart() {
  if (tapes().size() == 1 && tapes().front().empty()) {
    seek(0_ticks);
  } else {
    edit({});
  }
}

void Timeline::undo() {
  if (canUndo()) {
    restore(undo_.undo(revision()));
  }
}

void Timeline::redo() {
  if (canRedo()) {
    restore(undo_.redo(revision()));
  }
}

void Timeline::replaceLevel(std::shared_ptr<const Level> level, Seed seed) {
  Revision same = revision();
  chronicle_ = Chronicle{std::move(level), seed, {}};
  outlines_.rehearse(std::nullopt);
  restore(std::move(same));
}

Revision Timeline::revision() const {
  return {{tapes().begin(), tapes().end()}, rerunning_ ? destination_ : cursor()};
}

void Timeline::edit(Revision next) {
  undo_.remember(revision());
  restore(std::move(next));
}

void Timeline::restore(Revision next) {
  chronicle_.replaceTapes(std::move(next.tapes));
  outlines_.forgetLaterSelves();
  enterLoop(std::min(loop(), chronicle_.latest()));
  headFor(next.cursor);
}

}  // namespace yesterself
