#include <algorithm>
#include <utility>

#include "editor/model/thing_edits.hpp"
#include "editor/model/wiring.hpp"
#include "editor/model/workbench.hpp"

// What a press begins, what moving the pointer then does, and how a release ends it.

namespace yesterself {
namespace {

/// Which of the thing's far ends or stops is on the tile.
std::optional<std::size_t> anchorOn(const Thing& thing, Tile tile) {
  const std::vector<Tile> anchors = anchorTilesOf(thing);
  for (std::size_t index = anchors.size() - 1; index > 0; --index) {
    if (areaAt(thing, anchors[index]).contains(tile)) {
      return index;
    }
  }
  return std::nullopt;
}

/// The corner that stays put while the one nearest `tile` is dragged.
Tile farCorner(const Thing& thing, Tile tile) {
  const auto [first, last] = areaAt(thing, thing.at);
  return {2 * tile.x < first.x + last.x ? last.x : first.x,
          2 * tile.y < first.y + last.y ? last.y : first.y};
}

Tiles outwards(Direction side, Tile from, Tile to) {
  const bool sideways = side == Direction::left || side == Direction::right;
  const Tiles offset{sideways ? to.x - from.x : to.y - from.y};
  return side == Direction::left || side == Direction::up ? -offset : offset;
}

}  // namespace

void Workbench::pointAt(Tile tile) {
  const Tile previous = cursor();
  if (std::exchange(cursor_, tile) != tile && gesture_) {
    follow(previous);
  }
}

void Workbench::press(bool adding) {
  if (gesture_ && gesture_->drag == Drag::wire) {
    finishWire(*std::exchange(gesture_, std::nullopt));
    return;
  }
  cancel();
  const std::optional<ThingId> thing = thingOn(level(), cursor());
  switch (tool_) {
    case Tool::select:
      pressSelect(adding);
      break;
    case Tool::paint:
      pressPaint();
      break;
    case Tool::box:
      begin(Drag::box);
      follow(cursor());
      break;
    case Tool::fill: {
      Blueprint edited = level();
      floodFill(edited.map, cursor(), std::get<Terrain>(brush_));
      document_.apply(std::move(edited));
      news_ = EditNews::placed;
      break;
    }
    case Tool::erase:
      pressOther();
      break;
    case Tool::wire:
      if (thing && takesWire(level().things[indexOf(*thing)].kind)) {
        begin(Drag::wire, *thing);
      } else {
        news_ = EditNews::notWirable;
      }
      break;
    case Tool::resize:
      if (thing && isResizable(level().things[indexOf(*thing)].kind)) {
        select({*thing});
        begin(Drag::shape, *thing);
        gesture_->from = farCorner(level().things[indexOf(*thing)], cursor());
      } else {
        news_ = EditNews::notResizable;
      }
      break;
    case Tool::path:
      pressPath();
      break;
    case Tool::area:
      pressArea();
      break;
  }
}

void Workbench::pressOther() {
  cancel();
  area_.reset();
  Blueprint edited = level();
  const std::optional<ThingId> thing = thingOn(edited, cursor());
  if (tool_ == Tool::wire) {
    if (thing) {
      unwireThing(edited, *thing);
    }
  } else if (tool_ == Tool::path) {
    if (const auto id = selected()) {
      Thing& platform = edited.things[indexOf(*id)];
      shortenPath(platform, anchorOn(platform, cursor()).value_or(0));
    }
  } else {
    // A stroke takes things or tiles but never both, so the floor under a plate is safe.
    selection_.clear();
    begin(thing ? Drag::rub : tool_ == Tool::box ? Drag::box : Drag::stroke);
    gesture_->paint = Terrain::empty;
    follow(cursor());
    return;
  }
  news_ = edited == level() ? std::nullopt : std::optional(EditNews::erased);
  document_.apply(std::move(edited));
}

void Workbench::grab(Drag drag, std::size_t anchor) {
  cancel();
  if (const auto id = selected()) {
    begin(drag, *id);
    gesture_->anchor = anchor;
    if (drag == Drag::shape) {
      gesture_->from = level().things[indexOf(*id)].at;
    }
  }
}

void Workbench::grabSide(Direction side, Tile from) {
  cancel();
  area_.reset();
  cursor_ = from;
  begin(Drag::side);
  gesture_->from = from;
  gesture_->side = side;
}

void Workbench::release() {
  if (!gesture_) {
    return;
  }
  if (gesture_->drag == Drag::wire && thingOn(level(), cursor()) == gesture_->thing) {
    select({gesture_->thing});
    return;  // It was a click, so the wire stays in hand until the next one.
  }
  const Gesture gesture = *std::exchange(gesture_, std::nullopt);
  if (gesture.drag == Drag::wire) {
    finishWire(gesture);
  } else if (gesture.drag == Drag::marquee && gesture.from != cursor()) {
    std::vector<ThingId> caught = thingsIn(level(), areaBetween(gesture.from, cursor()));
    caught.insert(caught.end(), selection_.begin(), selection_.end());
    select(std::move(caught));
  } else if (gesture.drag == Drag::markArea) {
    area_.emplace(level(), areaBetween(gesture.from, cursor()));
  } else if (level() != document_.settled().level) {
    news_ = news_.value_or(gesture.paint == Terrain::empty ? EditNews::erased : EditNews::placed);
  }
  document_.commit();
}

void Workbench::cancel() {
  if (gesture_ && gesture_->drag == Drag::carryArea) {
    area_ = gesture_->area;
  }
  gesture_.reset();
  document_.abandon();
  std::erase_if(selection_, [&](ThingId id) { return indexOf(id) >= level().things.size(); });
}

void Workbench::begin(Drag drag, ThingId thing) {
  const Terrain* terrain = std::get_if<Terrain>(&brush_);
  gesture_ = Gesture{.drag = drag,
                     .from = cursor(),
                     .thing = thing,
                     .paint = terrain == nullptr ? Terrain::wall : *terrain,
                     .base = level(),
                     .area = area_};
}

void Workbench::pressSelect(bool adding) {
  const std::optional<ThingId> thing = thingOn(level(), cursor());
  const auto id = selected();
  const auto anchor = id ? anchorOn(level().things[indexOf(*id)], cursor()) : std::nullopt;
  if (anchor && thing != id) {
    grab(Drag::anchor, *anchor);
  } else if (thing && adding) {
    if (std::erase(selection_, *thing) == 0) {
      selection_.insert(std::ranges::lower_bound(selection_, *thing), *thing);
    }
  } else if (thing) {
    if (!std::ranges::binary_search(selection_, *thing)) {
      select({*thing});
    }
    begin(Drag::move);
  } else {
    if (!adding) {
      selection_.clear();
    }
    const Terrain terrain = level().map.at(cursor());
    begin(isLandmark(terrain) ? Drag::carryLandmark : Drag::marquee);
    gesture_->paint = terrain;
  }
}

void Workbench::pressPaint() {
  if (const Terrain* terrain = std::get_if<Terrain>(&brush_)) {
    selection_.clear();
    begin(isLandmark(*terrain) ? Drag::carryLandmark : Drag::stroke);
    follow(cursor());
    return;
  }
  const Kind& kind = std::get<Kind>(brush_);
  const auto twin = thingOn(level(), cursor());
  if (twin && level().things[indexOf(*twin)].kind.index() == kind.index()) {
    select({*twin});  // A second one on top could not be seen.
    begin(Drag::move);
    return;
  }
  Blueprint edited = level();
  const Thing thing = newThing(edited, kind, cursor());
  if (edited.things.size() >= kMaxThings || !fitsOn(edited.map, thing)) {
    news_ = EditNews::noRoom;
    return;
  }
  const auto id = static_cast<ThingId>(edited.things.size());
  edited.things.push_back(thing);
  document_.preview(std::move(edited));
  select({id});
  begin(isResizable(kind) ? Drag::shape : Drag::move, id);
}

void Workbench::pressPath() {
  const auto id = selected();
  const std::optional<ThingId> thing = thingOn(level(), cursor());
  const auto hasPath = [&](std::optional<ThingId> one) {
    return one && anchorTilesOf(level().things[indexOf(*one)]).size() > 1;
  };
  if (hasPath(thing)) {
    select({*thing});
    return;
  }
  if (!hasPath(id)) {
    news_ = EditNews::noPath;
    return;
  }
  Blueprint edited = level();
  Thing& platform = edited.things[indexOf(*id)];
  std::optional<std::size_t> anchor = anchorOn(platform, cursor());
  anchor = anchor ? anchor : extendPath(platform, cursor());
  if (!anchor || !fitsOn(edited.map, platform)) {
    news_ = EditNews::noRoom;
    return;
  }
  document_.preview(std::move(edited));
  begin(Drag::anchor, *id);
  gesture_->anchor = *anchor;
}

void Workbench::pressArea() {
  const bool inside = area_ && area_->area().contains(cursor());
  if (!inside) {
    select({});
  }
  begin(inside ? Drag::carryArea : Drag::markArea);
}

void Workbench::dragSide() {
  LevelDraft edited = document_.settled();
  const Tiles wanted = outwards(gesture_->side, gesture_->from, cursor_);
  if (moveSide(edited, gesture_->side, wanted) > wanted) {
    news_ = EditNews::inTheWay;
  }
  document_.preview(std::move(edited));
}

void Workbench::follow(Tile previous) {
  const Gesture& gesture = *gesture_;
  const bool leavesTrail = gesture.drag == Drag::stroke || gesture.drag == Drag::rub;
  Blueprint edited = leavesTrail ? level() : gesture.base;
  const Tile to = cursor();
  switch (gesture.drag) {
    case Drag::marquee:
    case Drag::markArea:
    case Drag::wire:
      return;
    case Drag::side:
      dragSide();
      return;
    case Drag::carryArea:
      if (auto moved = gesture.area->moved(edited, to.x - gesture.from.x, to.y - gesture.from.y)) {
        area_ = std::move(moved);
        break;
      }
      return;
    case Drag::move:
      moveThings(edited, selection_, gesture.from, to);
      break;
    case Drag::carryLandmark:
      paintTile(edited.map, to, gesture.paint);
      break;
    case Drag::stroke:
      paintLine(edited.map, previous, to, gesture.paint);
      break;
    case Drag::box:
      paintArea(edited.map, areaBetween(gesture.from, to), gesture.paint);
      break;
    case Drag::rub:
      if (const auto thing = thingOn(edited, to)) {
        removeThings(edited, {&*thing, 1});
      }
      break;
    case Drag::shape:
      resizeThing(edited.things[indexOf(gesture.thing)], areaBetween(gesture.from, to));
      break;
    case Drag::anchor: {
      Tile& anchor = *anchorsOf(edited.things[indexOf(gesture.thing)])[gesture.anchor];
      anchor = {anchor.x + to.x - gesture.from.x, anchor.y + to.y - gesture.from.y};
      break;
    }
  }
  const bool reshapes = gesture.drag == Drag::shape || gesture.drag == Drag::anchor;
  if (!reshapes || fitsOn(edited.map, edited.things[indexOf(gesture.thing)])) {
    document_.preview(std::move(edited));
  }
}

void Workbench::finishWire(const Gesture& gesture) {
  const std::optional<ThingId> target = thingOn(level(), cursor());
  if (target == gesture.thing) {
    return;
  }
  Blueprint edited = level();
  switch (target ? wireThings(edited, gesture.thing, *target) : Wiring::impossible) {
    case Wiring::made:
      news_ = EditNews::wired;
      break;
    case Wiring::joined:
      news_ = EditNews::joined;
      break;
    case Wiring::already:
      news_ = EditNews::alreadyWired;
      break;
    case Wiring::impossible:
      news_ = EditNews::notWirable;
      return;
  }
  document_.apply(std::move(edited));
  select({*target});
}

}  // namespace yesterself
