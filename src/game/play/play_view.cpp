#include "game/play/play_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/play/desk/desk_buttons.hpp"
#include "game/play/desk/timeline_panel.hpp"
#include "game/play/play_overlays.hpp"
#include "game/play/pointed_thing.hpp"
#include "game/play/touch_panel.hpp"

namespace yesterself {
namespace {

constexpr float kRewindFadeSeconds = 0.18F;
constexpr float kFingerPull = 12;  // Points that a finger goes before its tap is a drag.

}  // namespace

PlayView::PlayView(Context& context, PlaySession& session, std::string label, WayOut wayOut)
    : context_(context), session_(session), label_(std::move(label)), wayOut_(wayOut) {
  update(0);
}

Scene PlayView::scene() const {
  const Timeline& timeline = session_.timeline();
  return {.level = timeline.level(),
          .before = timeline.previous(),
          .after = timeline.world(),
          .fraction = over(timeline.world()) ? 1 : session_.shuttle().fraction(),
          .events = timeline.recentEvents(),
          .overtime = session_.overtime(),
          .awake = awake_,
          .rewind = rewind_,
          .options = {context_.settings.reducedMotion, context_.settings.reducedFlashing}};
}

bool PlayView::dragging() const {
  const MouseButton& button = context_.controls.mouse.left;
  if (!layout_.open) {
    return false;
  }
  if (pulled_ && button.held) {
    return grabbed_ || std::abs(context_.controls.mouse.at.x - button.pressedAt.x) >
                           context_.ui.pt(kFingerPull);
  }
  return button.pressed ? layout_.chart().contains(button.pressedAt) : grabbed_ && button.held;
}

std::optional<WaitDrag> PlayView::waitBeingDragged() const {
  const Mouse& mouse = context_.controls.mouse;
  std::optional<Wait> wait = drag_ ? std::optional{drag_->wait} : std::nullopt;
  if (mouse.left.pressed && layout_.open) {
    wait = waitGripAt(context_.ui, session_, layout_, axis_, mouse.left.pressedAt);
  }
  if (!wait || !layout_.open) {
    return std::nullopt;
  }
  // In tenths of a second, which is how it will be told.
  constexpr Ticks kNotch = 6_ticks;
  const Ticks moved =
      axis_.tickAt(mouse.at.x, layout_.lanes) - axis_.tickAt(mouse.left.pressedAt.x, layout_.lanes);
  const Ticks by = std::max(moved, wait->start + 1_ticks - wait->end);
  return WaitDrag{*wait, wait->end + by - by % kNotch};
}

Pointing PlayView::pointing() const {
  const Mouse& mouse = context_.controls.mouse;
  const Vec2 pressedAt = mouse.left.pressedAt;
  Pointing pointing;
  if (const std::optional<WaitDrag> drag = waitBeingDragged()) {
    pointing.dropped = mouse.left.held ? std::nullopt : drag;
  } else if (dragging()) {
    pointing.draggedTo = axis_.tickAt(mouse.at.x, layout_.lanes);
  } else if (layout_.open && session_.desk() != nullptr) {
    pointing.over =
        deskButtonAt(context_.ui, layout_.buttons, mouse.left.pressed ? pressedAt : mouse.at,
                     session_.desk()->buttons());
  }
  if (!mouse.left.pressed) {
    return pointing;
  }
  pointing.onMenu = !layout_.open && layout_.menuButton().contains(pressedAt);
  // A thumb that misses its button must not open the timeline.
  pointing.onPanel =
      (layout_.byTouch ? layout_.chart() : layout_.panel).contains(pressedAt) && !pointing.onMenu;
  if (layout_.scene.contains(pressedAt)) {
    const Point place = camera_.toPoint(pressedAt);
    if (session_.timeline().level().map().contains(tileAt(place))) {
      const bool aims = layout_.byTouch && !layout_.open;
      pointing.clicked = aims ? aimedAt(session_.timeline().level(), place) : place;
    }
  } else if (layout_.open && layout_.numbers.contains(pressedAt)) {
    pointing.lane =
        static_cast<SelfId>(floorInt((pressedAt.y - layout_.lanes.y) / layout_.laneHeight));
  }
  return pointing;
}

TouchControls PlayView::touchControls() const {
  return touchControlsFor(context_.ui, session_, layout_);
}

void PlayView::update(float seconds) {
  const Timeline& timeline = session_.timeline();
  const Mouse& mouse = context_.controls.mouse;
  drag_ = mouse.left.held ? waitBeingDragged() : std::nullopt;
  grabbed_ = dragging();
  pulled_ =
      mouse.left.held && (pulled_ || (layout_.byTouch && pointing().onPanel && !layout_.open));
  const Vec2 windowCorner = layout_.panel.at(1, 1);
  layout_ = layOutPlay(context_.ui, timeline.tapes().size(), session_.desk() != nullptr);

  const TileMap& map = timeline.level().map();
  const Camera wanted = whole_ || layout_.open || session_.encore()
                            ? wholeView(map, layout_.scene)
                            : playView(map, layout_.scene, focusOf(scene()));
  const bool resized = lengthOf(layout_.panel.at(1, 1) - windowCorner) > 0.5F;
  const bool zoomsAtOnce = context_.settings.reducedMotion && wanted.tileSize != camera_.tileSize;
  camera_ = resized || zoomsAtOnce ? wanted : glided(camera_, wanted, seconds);
  cameraSettled_ =
      camera_.tileSize == wanted.tileSize && lengthOf(camera_.origin() - wanted.origin()) <= 1;
  stage_.follow(timeline.level());

  if (!layout_.open) {
    axis_.fitAgain();
  } else if (mouse.wheel != 0) {
    axis_.zoom(mouse.wheel);
  }
  if (grabbed_ && !drag_) {
    axis_.keepInView(timeline.tick(), seconds);
  } else if (!drag_) {
    axis_.follow(timeline.tick(), timeline.extent(), seconds);
  }

  awake_ = won(timeline.world()) || session_.encore() ? awake_ + seconds : 0;
  const float fade = seconds / kRewindFadeSeconds;
  rewind_ = std::clamp(rewind_ + (session_.shuttle().rewinding() ? fade : -fade), 0.0F, 1.0F);
}

void PlayView::arrange(const Problems& errors) {
  // The window may have been resized under a menu, when no update comes.
  if (layout_.scene.w != context_.canvas.bounds().w ||
      layout_.panel.bottom() != context_.canvas.bounds().h) {
    update(0);
  }
  overlays_ =
      overlaysFor(session_, context_.controls, 1_seconds * context_.settings.forecastSeconds);
  overlays_.pointedAt = thingPointedAt(context_, scene(), camera_);
  const auto notice =
      errors.empty() ? noticeFor(context_.text, session_) : noticeOfErrors(context_.text, errors);
  if (notice) {
    card_.arrange(context_.ui, *notice,
                  errors.empty() ? NoticeCard::Body::rich : NoticeCard::Body::plain,
                  session_.timeline(), camera_, layout_);
  } else {
    card_.forget();
  }
}

void PlayView::draw() const {
  drawRoom();
  drawInterface();
}

void PlayView::drawRoom() const {
  Scene shown = scene();
  shown.overlays = overlays_;
  stage_.draw(context_.canvas, shown, camera_);
}

void PlayView::drawInterface() const {
  card_.draw(context_.ui, camera_);
  drawPointedName(context_, scene(), camera_, overlays_.pointedAt);
  drawActionPrompt(context_, session_, scene(), camera_);
  drawTopRow(context_, session_, layout_, label_);
  drawTimelinePanel(context_, session_, layout_, axis_, drag_);
  drawPanelControls(context_, session_, layout_, wayOut_);
  drawTouchPanel(context_, session_, layout_);
}

}  // namespace yesterself
