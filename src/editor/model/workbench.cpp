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
  select({});
  document_ = Document(std::move(draft));
  cursor_ = level().map.find(Terrain::pod).value_or(Tile{});
}

void Workbench::replace(LevelDraft draft) {
  cancel();
  select({});
  document_.replace(std::move(draft));
}

void Workbench::choose(Tool tool) {
  cancel();
  tool_ = tool;
  if (tool == Tool::area) {
    selection_.clear();
  } else {
    area_.reset();
  }
  const Terrain* terrain = std::get_if<Terrain>(&brush_);
  if ((tool == Tool::box || tool == Tool::fill) && (terrain == nullptr || isLandmark(*terrain))) {
    brush_ = Terrain::wall;
  }
}

void Workbench::choose(Brush brush) {
  cancel();
  area_.reset();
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
  area_.reset();
}

void Workbench::selectAll() {
  if (tool_ == Tool::area) {
    area_.emplace(level(), TileArea{{}, clampedTo(level().map, {kMaxMapSide, kMaxMapSide})});
    return;
  }
  choose(Tool::select);
  select(thingsIn(level(), {{}, {kMaxMapSide, kMaxMapSide}}));
}

void Workbench::nudge(int x, int y) {
  cancel();
  Blueprint edited = level();
  if (area_) {
    std::optional<MarkedArea> moved = area_->moved(edited, x, y);
    applyArea(std::move(edited), std::move(moved));
  } else {
    moveThings(edited, selection_, {}, {x, y});
    document_.apply(std::move(edited));
  }
}

void Workbench::removeSelection() {
  cancel();
  if (!selecting()) {
    return;
  }
  Blueprint edited = level();
  if (area_) {
    area_->erase(edited);
  } else {
    removeThings(edited, selection_);
  }
  select({});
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

void Workbench::flipArea(int Tile::* axis) {
  cancel();
  if (!area_) {
    news_ = EditNews::noArea;
    return;
  }
  Blueprint edited = level();
  std::optional<MarkedArea> flipped = area_->flipped(edited, axis);
  applyArea(std::move(edited), std::move(flipped));
}

void Workbench::cut() {
  copy();
  if (area_) {
    Blueprint edited = level();
    std::exchange(area_, std::nullopt)->lift(edited);
    document_.apply(std::move(edited));
  } else {
    removeSelection();
  }
}

void Workbench::copy() {
  if (area_) {
    clipboard_ = area_->clipping(level());
  } else if (!selection_.empty()) {
    clipboard_ = selectedThings();
  } else {
    return;
  }
  news_ = EditNews::copied;
}

void Workbench::paste() {
  if (clipboard_) {
    std::visit([this](const auto& copied) { add(copied, cursor()); }, *clipboard_);
  }
}

void Workbench::duplicate() {
  cancel();
  if (area_) {
    add(area_->clipping(level()), {area_->area().last.x + 1, area_->area().first.y});
    return;
  }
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

void Workbench::add(Clipping clipping, Tile corner) {
  choose(Tool::area);
  Blueprint edited = level();
  std::optional<MarkedArea> pasted = MarkedArea::pasted(edited, std::move(clipping), corner);
  applyArea(std::move(edited), std::move(pasted));
}

void Workbench::applyArea(Blueprint edited, std::optional<MarkedArea> area) {
  news_ = area ? EditNews::placed : EditNews::noRoom;
  if (area) {
    document_.apply(std::move(edited));
    area_ = std::move(area);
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
  area_.reset();
  const std::size_t count = level().things.size();
  (document_.*direction)();
  if (level().things.size() != count) {
    selection_.clear();  // The same places in the list may now hold other things.
  }
}

}  // namespace yesterself
