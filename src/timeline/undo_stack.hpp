#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "timeline/chronicle.hpp"

namespace yesterself {

/// All that an undo brings back.
struct Revision {
  std::vector<Tape> tapes;
  std::optional<Moment> cursor;  ///< Nothing is wherever play continues.
};

/// Revisions before and after the present one. Neighbours share the tapes that they have in common.
class UndoStack {
 public:
  /// Call before an edit.
  void remember(Revision present);
  void forgetRedo() { redo_.clear(); }

  bool canUndo() const { return !undo_.empty(); }
  bool canRedo() const { return !redo_.empty(); }
  /// Each trades the present revision for another, and needs there to be one.
  Revision undo(Revision present);
  Revision redo(Revision present);

  std::size_t bytes() const;

 private:
  struct Stored {
    std::vector<std::shared_ptr<const Tape>> tapes;
    std::optional<Moment> cursor;
  };

  static void push(std::vector<Stored>& stack, Revision revision);
  static Revision pop(std::vector<Stored>& stack);

  std::vector<Stored> undo_;
  std::vector<Stored> redo_;
};

}  // namespace yesterself
