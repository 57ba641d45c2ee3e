#include "editor/map/map_view.hpp"

#include <algorithm>
#include <cmath>

#include "editor/map/marks.hpp"
#include "editor/steering.hpp"
#include "platform/canvas.hpp"
#include "view/scene.hpp"

namespace yesterself {

Camera editorView(const Ui& ui, const TileMap& map, const Rect& area) {
  const Vec2 size = vec2(map.width(), map.height());
  const Rect room = area.inset(ui.px(22));
  const float tileSize = std::min({room.w / size.x, room.h / size.y, ui.px(48)});
  return {area, size / 2, std::max(1.0F, std::floor(tileSize))};
}

void MapView::update(const Ui& ui, const Rect& area, bool focused) {
  const Controls& controls = ui.controls;
  frame(ui, area);
  if (controls.interrupted) {
    grip_ = Grip::none;
    bench_.cancel();
  }
  panAndZoom(ui);
  followMouse(ui);
  if (focused) {
    followKeys(controls);
  }
  if (grip_ != Grip::none && !stillHeld(controls)) {
    grip_ = Grip::none;
    bench_.release();
  }
}

void MapView::arrange(const Ui& ui, const Rect& area, const Review& review) {
  frame(ui, area);
  area_ = area;
  stage_.follow(review.level);
}

void MapView::draw(Ui& ui, const Review& review, const ViewOptions& options, bool focused) const {
  stage_.draw(ui.canvas,
              {.level = review.level,
               .before = review.start,
               .after = review.start,
               .options = options,
               .overlays = {.allWires = true, .edgeMarkers = false}},
              camera_);
  const ClipScope clip(ui.canvas, area_);
  drawMarks(ui, camera_, bench_, review);
  if (bench_.gesture() || (ui.controls.pointing ? ui.hovered(area_) : focused)) {
    drawTileCursor(ui, camera_, bench_, review);
  }
  drawHandles(ui, handlesOf(ui, camera_, bench_));
}

void MapView::zoom(int steps) { moveCamera(zoomed(camera_, steps, camera_.screen.centre())); }

void MapView::reveal(Tile tile) {
  bench_.pointAt(clampedTo(bench_.level().map, tile));
  if (fitted_) {
    return;
  }
  const Vec2 pixel = camera_.toScreen(centreOf(bench_.cursor()));
  const Rect room = camera_.screen.inset(std::min(camera_.tileSize * 1.5F, camera_.screen.h / 4));
  const Vec2 inside{std::min(std::max(pixel.x, room.x), room.right()),
                    std::min(std::max(pixel.y, room.y), room.bottom())};
  moveCamera(panned(camera_, inside - pixel));
}

void MapView::frame(const Ui& ui, const Rect& area) {
  const TileMap& map = bench_.level().map;
  const auto& gesture = bench_.gesture();
  camera_.screen = area;
  if (gesture && gesture->drag == Drag::side) {
    // The rest of the room stands still while one side is dragged.
    const TileMap& old = gesture->base.map;
    camera_.centre =
        gripCamera_.centre + vec2(gesture->side == Direction::left ? map.width() - old.width() : 0,
                                  gesture->side == Direction::up ? map.height() - old.height() : 0);
  } else if (fitted_) {
    camera_ = editorView(ui, map, area);
  }
}

void MapView::moveCamera(const Camera& camera) {
  const TileMap& map = bench_.level().map;
  const Vec2 size = vec2(map.width(), map.height());
  camera_ = camera;
  camera_.centre = {std::clamp(camera.centre.x, 0.0F, size.x),
                    std::clamp(camera.centre.y, 0.0F, size.y)};
  fitted_ = false;
}

void MapView::panAndZoom(const Ui& ui) {
  const Controls& controls = ui.controls;
  const Mouse& mouse = controls.mouse;
  const auto drags = [&](const MouseButton& button) {
    return button.held && !button.pressed && camera_.screen.contains(button.pressedAt);
  };
  if (drags(mouse.middle) || (controls.modifiers.alt && drags(mouse.left))) {
    moveCamera(panned(camera_, mouse.moved));
  }
  if (mouse.wheel != 0 && camera_.screen.contains(mouse.at)) {
    moveCamera(zoomed(camera_, mouse.wheel > 0 ? 1 : -1, mouse.at));
  }
  const auto along = [&](std::string_view back, std::string_view on) {
    return static_cast<int>(controls.struckOrRepeated(back, kCtrl)) -
           static_cast<int>(controls.struckOrRepeated(on, kCtrl));
  };
  if (const Vec2 way = vec2(along("Left", "Right"), along("Up", "Down")); way != Vec2{}) {
    moveCamera(panned(camera_, way * ui.px(80)));
  }
}

void MapView::followMouse(const Ui& ui) {
  const Mouse& mouse = ui.controls.mouse;
  for (const MouseButton* button : {&mouse.left, &mouse.right}) {
    if (!button->pressed || !camera_.screen.contains(button->pressedAt) ||
        ui.controls.modifiers.alt) {
      continue;
    }
    if (grip_ != Grip::none) {
      bench_.release();
    }
    gripCamera_ = camera_;
    gripOffset_ = {};
    grip_ = button == &mouse.left ? Grip::leftButton : Grip::rightButton;
    const Tile tile = camera_.toTile(button->pressedAt);
    bench_.pointAt(tile);
    if (grip_ == Grip::leftButton) {
      pressLeft(ui);
    } else if (bench_.level().map.contains(tile)) {
      bench_.pressOther();
    }
  }
  if (grip_ == Grip::leftButton || grip_ == Grip::rightButton) {
    const bool side = bench_.gesture() && bench_.gesture()->drag == Drag::side;
    bench_.pointAt((side ? gripCamera_ : camera_).toTile(mouse.at + gripOffset_));
  } else if (mouse.moved != Vec2{} && ui.hovered(camera_.screen)) {
    bench_.pointAt(camera_.toTile(mouse.at));
  }
}

void MapView::pressLeft(const Ui& ui) {
  const Vec2 pixel = ui.controls.mouse.left.pressedAt;
  for (const Handle& handle : handlesOf(ui, camera_, bench_)) {
    if (handle.area.contains(pixel)) {
      bench_.pointAt(handle.tile);
      if (handle.drag == Drag::side) {
        bench_.grabSide(handle.side, handle.tile);
      } else {
        bench_.grab(handle.drag);
      }
      gripOffset_ =
          handle.drag == Drag::wire ? Vec2{} : camera_.toScreen(centreOf(handle.tile)) - pixel;
      return;
    }
  }
  if (bench_.level().map.contains(camera_.toTile(pixel))) {
    bench_.press(ui.controls.modifiers.shift);
  } else {
    bench_.cancel();
    bench_.select({});
  }
}

void MapView::followKeys(const Controls& controls) {
  if (controls.modifiers.ctrl) {
    return;
  }
  if (grip_ == Grip::none && controls.nav.has(Nav::accept)) {
    grip_ = Grip::acceptKey;
    bench_.press(controls.modifiers.shift);
  } else if (grip_ == Grip::none && controls.nav.has(Nav::remove)) {
    if (bench_.area() || (bench_.tool() == Tool::select && bench_.selecting())) {
      bench_.removeSelection();
    } else {
      grip_ = Grip::removeKey;
      bench_.pressOther();
    }
  }
  const Tile way = steeringOf(controls);
  if (way == Tile{}) {
    return;
  }
  if (controls.modifiers.shift && grip_ == Grip::none) {
    bench_.nudge(way.x, way.y);
  }
  reveal({bench_.cursor().x + way.x, bench_.cursor().y + way.y});
}

bool MapView::stillHeld(const Controls& controls) const {
  switch (grip_) {
    case Grip::leftButton:
      return controls.mouse.left.held;
    case Grip::rightButton:
      return controls.mouse.right.held;
    case Grip::acceptKey:
      return controls.navHeld.has(Nav::accept);
    case Grip::removeKey:
      return controls.navHeld.has(Nav::remove);
    case Grip::none:
      break;
  }
  return false;
}

}  // namespace yesterself
