#include "search/solver/strand.hpp"

#include <algorithm>

namespace yesterself::solving {

Input Strand::at(Ticks clock) const {
  auto stroke = strokes_.end() - 1;
  if (clock + 1_ticks != stroke->end) {
    stroke = std::ranges::upper_bound(strokes_, clock, {}, &Stroke::end);
  }
  const Stroke before = stroke == strokes_.begin() ? Stroke{} : *(stroke - 1);
  if (clock != before.end) {
    return {.held = stroke->held};
  }
  return {stroke->held, stroke->held.without(before.held), stroke->click};
}

void Strand::append(KeySet held, std::optional<Click> click) {
  busy_ += held.empty() ? 0_ticks : 1_ticks;
  if (!strokes_.empty() && strokes_.back().held == held && !click) {
    ++strokes_.back().end;
  } else {
    strokes_.push_back({length() + 1_ticks, held, click});
  }
}

void Strand::cut(Ticks clock) {
  if (clock <= 0_ticks) {
    strokes_.clear();
  } else if (clock < length()) {
    strokes_.erase(std::ranges::lower_bound(strokes_, clock, {}, &Stroke::end) + 1, strokes_.end());
    strokes_.back().end = clock;
  }
}

void Strand::delay(Ticks by) {
  strokes_.insert(strokes_.begin(), Stroke{});
  for (Stroke& stroke : strokes_) {
    stroke.end += by;
  }
}

Tape Strand::tape() const {
  Tape tape;
  for (Ticks clock; clock < length(); ++clock) {
    tape.append(clock, at(clock));
  }
  return tape;
}

}  // namespace yesterself::solving
