#include "editor/model/workbench.hpp"

#include <algorithm>
#include <utility>

#include "editor/model/thing_edits.hpp"

// Choosing tools, and the commands on the selection. Presses and drags are in gestures.cpp.

namespace yesterself {

Workbench::Workbench(LevelDraft draft)
    : document_(std::move(draft)), cursor_(level().map.find(Terrain::pod).value_or(Tile{})) {}

void Workbench::open(LevelDraft draft) {
  cancel();
  selection_.clear();
  document_ = Document(std::move(draft));
  cursor_ = level().map.find(Terrain::pod).value_or(Tile{});
}

void Workbench::replace(LevelDraft draft) {
  cancel();
  selection_.clear();
  document_.apply(std::move(draft));
}

void Workbench::choose(Tool tool) {
  cancel();
  tool_ = tool;
  const Terrain* terrain = std::get_if<Terrain>(&brush_);
  if ((tool == Tool::box || tool == Tool::fill) && (terrain == nullptr || isLandmark(*terrain))) {
    brush_ = Terrain::wall;
  }
}

void Workbench::choose(Brush brush) {
  cancel();
  brush_ = std::move(brush);
  const Terrain* terrain = std::get_if<Terrain>(&brush_);
  if (terrain == nullptr || isLandmark(*terrain) || (tool_ != Tool::box && tool_ != Tool::fill)) {
    tool_ = Tool::paint;
  }
}

void Workbench::pickBrush() {
  if (const auto id = thingOn(level(), cursor())) {
    Kind kind = level().things[indexOf(*id)].kind;
    if (auto* path = memberOf<std::vector<Tile>>(kind)) {
      path->clear();
    }
    choose(std::move(kind));
  } else {
    choose(level().map.at(cursor()));
  }
}

std::optional<ThingId> Workbench::selected() const {
  return selection_.size() == 1 ? std::optional(selection_.front()) : std::nullopt;
}

void Workbench::select(std::vector<ThingId> things) {
  std::ranges::sort(things);
  things.erase(std::unique(things.begin(), things.end()), things.end());
  selection_ = std::move(things);
}

void Workbench::selectAll() {
  choose(Tool::select);
  select(thingsIn(level(), {{}, {kMaxMapSide, kMaxMapSide}}));
}

void Workbench::nudge(int x, int y) {
  cancel();
  Blueprint edited = level();
  moveThings(edited, selection_, {}, {x, y});
  document_.apply(std::move(edited));
}

void Workbench::removeSelection() {
  cancel();
  if (selection_.empty()) {
    return;
  }
  Blueprint edited = level();
  removeThings(edited, std::exchange(selection_, {}));
  document_.apply(std::move(edited));
  news_ = EditNews::erased;
}

void Workbench::invertSelection() {
  cancel();
  Blueprint edited = level();
  for (const ThingId id : selection_) {
    if (auto* when = memberOf<Condition>(edited.things[indexOf(id)].kind)) {
      for (Term& term : *when) {
        term.wanted = !term.wanted;
      }
    }
  }
  document_.apply(std::move(edited));
}

void Workbench::copy() {
  if (!selection_.empty()) {
    clipboard_ = selectedThings();
    news_ = EditNews::copied;
  }
}

void Workbench::paste() { add(clipboard_, cursor()); }

void Workbench::duplicate() {
  cancel();
  if (selection_.empty()) {
    return;
  }
  Tile corner{0, kMaxMapSide};
  for (const Thing& thing : selectedThings()) {
    for (const Tile anchor : anchorTilesOf(thing)) {
      corner = {std::max(corner.x, areaAt(thing, anchor).last.x + 1), std::min(corner.y, anchor.y)};
    }
  }
  add(selectedThings(), corner);
}

void Workbench::undo() { travel(&Document::undo); }
void Workbench::redo() { travel(&Document::redo); }

std::optional<EditNews> Workbench::takeNews() { return std::exchange(news_, std::nullopt); }

void Workbench::add(std::vector<Thing> things, Tile corner) {
  cancel();
  if (things.empty()) {
    return;
  }
  Blueprint edited = level();
  std::vector<ThingId> added = pasteThings(edited, std::move(things), corner);
  news_ = added.empty() ? EditNews::noRoom : EditNews::placed;
  if (!added.empty()) {
    document_.apply(std::move(edited));
    select(std::move(added));
    tool_ = Tool::select;
  }
}

std::vector<Thing> Workbench::selectedThings() const {
  std::vector<Thing> things;
  things.reserve(selection_.size());
  for (const ThingId id : selection_) {
    things.push_back(level().things[indexOf(id)]);
  }
  return things;
}

void Workbench::travel(void (Document::*direction)()) {
  if (gesture_) {
    cancel();
    return;
  }
  const std::size_t count = level().things.size();
  (document_.*direction)();
  if (level().things.size() != count) {
    selection_.clear();  // The same places in the list may now hold other things.
  }
}

}  // namespace yesterself
