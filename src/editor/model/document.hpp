#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "editor/model/level_draft.hpp"

namespace yesterself {

/// A draft with its whole history. A step keeps only what it changed, so undo needs no limit.
class Document {
 public:
  explicit Document(LevelDraft draft);

  /// With the edit in progress, if there is one.
  const LevelDraft& draft() const { return preview_ ? *preview_ : settled_; }
  const Blueprint& level() const { return draft().level; }
  /// As it was before the edit in progress.
  const LevelDraft& settled() const { return settled_; }

  /// Shows an edit in progress, such as a drag. However many there are, they make one step.
  void preview(Blueprint level);
  void preview(LevelDraft draft);
  void commit();
  void abandon();
  /// A whole step at once. One that changes nothing is not a step.
  void apply(Blueprint level);
  void apply(LevelDraft draft);
  /// The same for a draft that is no edit of this one, so that its hashes are still good.
  void replace(LevelDraft draft);

  bool canUndo() const { return done_ > 0; }
  bool canRedo() const { return done_ < steps_.size(); }
  void undo();
  void redo();

  /// Whether it differs from what was last saved, however it got here.
  bool changed() const { return draft() != saved_; }
  const LevelDraft& saved() const { return saved_; }
  void markSaved() { saved_ = draft(); }

 private:
  /// Replaces `length` items from `start` on.
  template <class Item>
  struct Splice {
    std::size_t start = 0;
    std::size_t length = 0;
    std::vector<Item> items;
  };
  /// Taking a change turns it into its own inverse.
  struct Change {
    Blueprint properties;  ///< With no map and no things.
    int mapWidth = 0;
    Splice<Terrain> tiles;
    Splice<Thing> things;
    Splice<Companion> companions;
  };

  template <class Item>
  static Splice<Item> spliceBetween(const std::vector<Item>& from, const std::vector<Item>& to);
  template <class Item>
  static void exchange(Splice<Item>& splice, std::vector<Item>& items);
  void take(Change& change);

  LevelDraft settled_;
  LevelDraft saved_;
  std::optional<LevelDraft> preview_;
  std::vector<Change> steps_;
  std::size_t done_ = 0;
};

}  // namespace yesterself
