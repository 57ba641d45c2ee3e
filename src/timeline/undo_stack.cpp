#include "timeline/undo_stack.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {

void UndoStack::remember(Revision present) {
  push(undo_, std::move(present));
  forgetRedo();
}

Revision UndoStack::undo(Revision present) {
  push(redo_, std::move(present));
  return pop(undo_);
}

Revision UndoStack::redo(Revision present) {
  push(undo_, std::move(present));
  return pop(redo_);
}

void UndoStack::push(std::vector<Stored>& stack, Revision revision) {
  const Stored none;
  const auto& known = (stack.empty() ? none : stack.back()).tapes;
  Stored stored{{}, revision.cursor};
  for (Tape& tape : revision.tapes) {
    const auto same = std::ranges::find_if(known, [&](const auto& one) { return *one == tape; });
    if (same == known.end()) {
      stored.tapes.push_back(std::make_shared<const Tape>(std::move(tape)));
    } else {
      stored.tapes.push_back(*same);
    }
  }
  stack.push_back(std::move(stored));
}

Revision UndoStack::pop(std::vector<Stored>& stack) {
  Revision revision{{}, stack.back().cursor};
  for (const auto& tape : stack.back().tapes) {
    revision.tapes.push_back(*tape);
  }
  stack.pop_back();
  return revision;
}

std::size_t UndoStack::bytes() const {
  std::size_t total = 0;
  for (const auto* stack : {&undo_, &redo_}) {
    for (const Stored& stored : *stack) {
      for (const auto& tape : stored.tapes) {
        total += (sizeof(Tape) + tape->bytes()) / tape.use_count();
      }
    }
  }
  return total;
}

}  // namespace yesterself
