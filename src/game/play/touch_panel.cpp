#include "game/play/touch_panel.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "platform/text.hpp"
#include "sim/reach.hpp"
#include "ui/widgets.hpp"
#include "view/camera.hpp"

namespace yesterself {
namespace {

constexpr float kTouchVeil = 0.72F;  // Where a level scrolls under a control, it shows through.
constexpr Subpixels kBeaconReach = kTile * 2;

std::vector<Action> actionsOfRow(const PlaySession& session, const PlayLayout& layout) {
  const Timeline& timeline = session.timeline();
  const TileMap& map = timeline.level().map();
  const bool stuck = timeline.phase() == LoopPhase::outOfLoops;
  std::vector actions{Action::rewind, Action::forward, stuck ? Action::restart : Action::slow};
  if (playView(map, layout.scene, {}).tileSize > wholeView(map, layout.scene).tileSize) {
    actions.push_back(Action::view);
  }
  actions.push_back(Action::timeline);
  return actions;
}

void addRow(TouchControls& controls, const std::vector<Action>& actions, Rect row, float gap) {
  const float width = (row.w + gap) / static_cast<float>(actions.size()) - gap;
  for (const Action action : actions) {
    controls.buttons.push_back({action, cutLeft(row, width)});
    cutLeft(row, gap);
  }
}

void addThumbs(TouchControls& controls, const Ui& ui, const PlaySession& session) {
  const Rect window = ui.canvas.bounds();
  const auto add = [&](Action action, Vec2 fromCorner, float radius) {
    controls.buttons.push_back(
        {action, rectAround(window.at(1, 1) - fromCorner * ui.pt(1), ui.pt(2 * radius))});
  };
  add(Action::jump, {52, 56}, 39);
  if (session.watching()) {
    add(Action::restart, {133, 42}, 31);
    return;
  }
  controls.cross = {window.at(0, 1) + Vec2{ui.pt(73), -ui.pt(73)}, ui.pt(63)};
  add(Action::use, {133, 42}, 31);
  add(Action::warp, {44, 141}, 31);
  if (!session.timeline().level().all<Beacon>().empty()) {
    add(Action::beacon, {44, 214}, 27);
  }
}

std::string_view warpPhrase(const Timeline& timeline) {
  if (timeline.phase() == LoopPhase::failed) {
    return "touch.go_back";
  }
  const bool away = timeline.world().live().presence == Presence::out &&
                    !inPod(timeline.level(), timeline.world(), timeline.loop());
  return away ? "touch.go_home" : "touch.warp";
}

struct TouchFace {
  std::string sprite;
  std::string label;
};

TouchFace touchFaceOf(const Phrasebook& text, const PlaySession& session, Action action) {
  if (action == Action::jump && session.watching()) {
    return session.waiting() ? TouchFace{touchSprite(Action::right), text("touch.play")}
                             : TouchFace{touchSprite(Action::pause), text("touch.pause")};
  }
  if (action == Action::pause && session.watching()) {
    return {"ui/menu-leave"};
  }
  if (action == Action::pause || action == Action::left || action == Action::right) {
    return {touchSprite(action)};
  }
  return {touchSprite(action), action == Action::warp
                                   ? text(warpPhrase(session.timeline()))
                                   : text("touch." + std::string(nameOf(action)))};
}

void drawTouchButton(Ui& ui, const TouchButton& button, const TouchFace& face) {
  const Rect& area = button.area;
  const bool held = ui.controls.held.has(button.action);
  const Colour colour = touchColour(button.action);
  const Colour ink = held ? kUiNight : colour;
  ui.canvas.roundRect(area, area.h / 2, held ? colour : faded(kUiRaised, kTouchVeil));
  ui.canvas.outline(area, area.h / 2, ui.pt(1.5F), faded(colour, area.w > area.h ? 0.25F : 0.6F));
  if (face.label.empty()) {
    ui.canvas.sprite(face.sprite, rectAround(area.centre(), area.h * 0.52F), ink);
  } else if (area.w <= area.h * 1.01F) {
    ui.canvas.sprite(face.sprite, rectAround(area.at(0.5F, 0.39F), area.h * 0.42F), ink);
    drawTextIn(ui.canvas, face.label, rectAround(area.at(0.5F, 0.72F), area.w * 0.78F, ui.pt(12)),
               {ui.pt(10.5F), ink, Align::centre});
  } else {
    const float icon = ui.pt(18);
    const float words = textWidth(ui.canvas, face.label, ui.pt(12)) + ui.pt(5);
    const bool roomy = icon + words + ui.pt(14) <= area.w;
    Rect content = rectAround(area.centre(), icon + (roomy ? words : 0), icon);
    ui.canvas.sprite(face.sprite, cutLeft(content, icon), ink);
    drawText(ui.canvas, roomy ? face.label : "", content.at(1, 0.5F),
             {ui.pt(12), ink, Align::right});
  }
}

void drawCross(Ui& ui, const TouchCross& cross) {
  constexpr std::array<std::pair<Action, Vec2>, 4> kArms{{{Action::left, {-1, 0}},
                                                          {Action::right, {1, 0}},
                                                          {Action::up, {0, -1}},
                                                          {Action::down, {0, 1}}}};
  ui.canvas.disc(cross.centre, cross.radius, faded(kUiRaised, kTouchVeil));
  ui.canvas.ring(cross.centre, cross.radius, ui.pt(1.5F), faded(kUiText, 0.35F));
  ui.canvas.disc(cross.centre, cross.radius * 0.1F, faded(kUiText, 0.2F));
  for (const auto& [action, way] : kArms) {
    const Vec2 place = cross.centre + way * (cross.radius * 0.62F);
    const bool held = ui.controls.held.has(action);
    ui.canvas.disc(place, cross.radius * 0.33F, held ? kUiText : faded(kUiText, 0.08F));
    ui.canvas.sprite(touchSprite(action), rectAround(place, cross.radius * 0.46F),
                     held ? kUiNight : kUiText);
  }
}

}  // namespace

TouchControls touchControlsFor(const Ui& ui, const PlaySession& session, const PlayLayout& layout) {
  TouchControls controls;
  if (!layout.byTouch || session.encore()) {
    return controls;
  }
  if (layout.open) {
    addRow(controls, {Action::left, Action::right}, layout.touchRow, ui.pt(4));
    return controls;
  }
  addRow(controls, actionsOfRow(session, layout), layout.touchRow, ui.pt(6));
  addThumbs(controls, ui, session);
  controls.buttons.push_back({Action::pause, layout.menuButton()});
  return controls;
}

void drawTouchPanel(Context& context, const PlaySession& session, const PlayLayout& layout) {
  Ui& ui = context.ui;
  const TouchControls controls = touchControlsFor(ui, session, layout);
  if (controls.cross) {
    drawCross(ui, *controls.cross);
  }
  for (const TouchButton& button : controls.buttons) {
    drawTouchButton(ui, button, touchFaceOf(context.text, session, button.action));
  }
  if (layout.byTouch && session.encore() && !session.encore()->done()) {
    drawTextIn(ui.canvas, context.text("touch.skip"), layout.touchRow,
               {ui.pt(13), kUiMuted, Align::centre});
  }
}

Point aimedAt(const Level& level, Point touched) {
  Point aim = touched;
  auto least = squaredLength({kBeaconReach, {}});
  for (const ThingId beacon : level.all<Beacon>()) {
    const Point middle = centreOf(level.area(beacon));
    if (squaredLength(middle - touched) < least) {
      least = squaredLength(middle - touched);
      aim = middle;
    }
  }
  return aim;
}

}  // namespace yesterself
