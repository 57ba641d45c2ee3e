#include "game/play/hud.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "game/play/desk/desk_buttons.hpp"
#include "game/play/wording.hpp"
#include "sim/reach.hpp"
#include "ui/widgets.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

/// One line on a dark pill, as wide as it needs within `room`. It lies over rock as a rule, but a
/// level that scrolls may put anything behind it.
void drawPill(Ui& ui, std::string_view text, const Rect& room, const TextStyle& style) {
  if (text.empty()) {
    return;
  }
  const RichStyle rich = withSymbols(ui.canvas, style);
  const float padding = ui.px(10);
  const float width =
      std::min(room.w, measureRichText(ui, text, room.w * 4, rich).x + 2 * padding + 2);
  const Rect pill = rectAround(room.centre(), width, room.h);
  ui.canvas.roundRect(pill, std::min(room.h / 2, ui.px(15)), faded(kUiNight, 0.92F));
  drawRichTextIn(ui, text, pill.inset(padding, 0), rich);
}

/// A small word and a large one after it, at one end of `room`.
void drawCaption(Ui& ui, std::string_view small, std::string_view large, const Rect& room,
                 Align align, Colour colour) {
  const float smallSize = std::min(ui.em(13), room.h * 0.45F);
  const float largeSize = std::min(ui.em(19), room.h * 0.6F);
  const float gap = small.empty() ? 0 : ui.px(9);
  const float smallNeeds = textWidth(ui.canvas, small, smallSize) + 1;
  const float largeNeeds = textWidth(ui.canvas, large, largeSize) + 1;
  const float width = std::min(room.w, smallNeeds + gap + largeNeeds);
  // Where they are crowded, both give way alike, and the pill has room for two lines.
  const float share = (width - gap) / (smallNeeds + largeNeeds);
  Rect area =
      Rect{align == Align::left ? room.x : room.right() - width, room.y, width, room.h}.inset(
          0, ui.px(share < 0.75F ? 2 : 5));
  ui.canvas.roundRect(area.inset(-ui.px(10), 0), ui.px(15), faded(kUiNight, 0.92F));
  drawTextIn(ui.canvas, small, cutLeft(area, smallNeeds * std::max(share, 0.7F)),
             {smallSize, kUiMuted});
  cutLeft(area, gap);
  drawTextIn(ui.canvas, large, area, {largeSize, colour});
}

/// The phrase for what `use` would do, if anything.
std::string_view usePhrase(const Level& level, const World& world, const Controls& controls) {
  const SelfId live = world.liveId();
  if (world.live().carrying) {
    if (!world.live().body.footing) {
      return {};
    }
    return controls.held.has(Action::up) ? "play.prompt.throw" : "play.prompt.drop";
  }
  if (const auto thing = switchInReach(level, world, live)) {
    if (level.is<Hourglass>(*thing)) {
      return world.thing(*thing).on ? "play.prompt.turn_back" : "play.prompt.turn";
    }
    return level.is<Lever>(*thing) ? "play.prompt.flip" : "play.prompt.press";
  }
  if (loadInReach(level, world, live)) {
    return "play.prompt.pick_up";
  }
  const auto beacon = nearestVisibleBeacon(level, world, live);
  return beacon && !world.thing(*beacon).on ? "play.prompt.beacon" : "";
}

/// The phrase for what `warp`, which is also `accept`, would do.
std::string_view warpHint(const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  if (session.encore() || session.unwinding()) {
    return "play.hint.skip";
  }
  if (session.watching()) {
    return session.waiting() ? "play.hint.play" : "play.hint.pause";
  }
  if (timeline.phase() == LoopPhase::failed) {
    return "play.hint.go_back";
  }
  const bool away = timeline.world().live().presence == Presence::out &&
                    !inPod(timeline.level(), timeline.world(), timeline.loop());
  return away ? "play.hint.go_home" : "play.hint.warp";
}

}  // namespace

void drawPromptAt(Ui& ui, std::string_view text, Vec2 top, const Rect& scene) {
  const TextStyle style{ui.em(13), kUiText, Align::centre};
  const Vec2 size{measureRichText(ui, text, scene.w, withSymbols(ui.canvas, style)).x + ui.px(24),
                  ui.em(25)};
  const Vec2 corner{std::max(scene.x, std::min(top.x - size.x / 2, scene.right() - size.x)),
                    std::min(top.y, scene.bottom() - size.y)};
  drawPill(ui, text, {corner.x, corner.y, size.x, size.y}, style);
}

void drawStatus(Ui& ui, const StatusLine& status, const PlayLayout& layout) {
  const TextStyle style{ui.em(15), status.colour, Align::centre};
  const Rect room = layout.status.inset(ui.px(14), 0);
  // A long one takes the row's whole height, for two lines.
  const float length =
      measureRichText(ui, status.text, room.w * 4, withSymbols(ui.canvas, style)).x;
  drawPill(ui, status.text, room.inset(0, length > room.w * 1.3F ? 0 : ui.px(4)), style);
}

void drawTopRow(Context& context, const PlaySession& session, const PlayLayout& layout,
                std::string_view label) {
  Ui& ui = context.ui;
  const Blueprint& level = session.timeline().level().blueprint();
  if (!label.empty() || !level.name.empty()) {
    drawCaption(ui, label, context.text.authored(level.name), layout.title, Align::left, kUiText);
  }

  const int loop = numberOf(session.timeline().loop());
  const std::string bounds =
      context.text(level.par ? "play.count.par" : "play.count.limit",
                   {{"par", level.par.value_or(0)}, {"most", level.maxLoops}});
  if (session.tutor().tools().has(PlayTool::lanes)) {
    drawCaption(ui, bounds, context.text("play.count.loop", {{"loop", loop}}), layout.count,
                Align::right, loop > level.par.value_or(loop) ? kUiWarning : kUiText);
  }

  drawStatus(ui, statusFor(context.text, session), layout);
}

void drawActionPrompt(Context& context, const PlaySession& session, const Scene& scene,
                      const Camera& camera) {
  const Timeline& timeline = session.timeline();
  if (timeline.phase() != LoopPhase::playing || session.watching() || session.desk() ||
      session.encore() || session.homing() || session.unwinding() ||
      session.shuttle().rewinding()) {
    return;
  }
  // Prompts lie in the floor, where they hide nothing.
  const Vec2 intoFloor{0, camera.tileSize * 0.3F};
  const std::string_view use = usePhrase(scene.level, scene.after, context.controls);
  if (timeline.canWarp()) {
    const std::string warp = context.text("play.prompt.warp");
    drawPromptAt(context.ui, use.empty() ? warp : warp + "   " + context.text(use),
                 camera.toScreen(floorOf(scene.level.pod())) + intoFloor, camera.screen);
  } else if (!use.empty() && scene.after.live().body.footing) {
    // Below the symbol that a switch has in the floor.
    drawPromptAt(context.ui, context.text(use),
                 camera.toScreen(feetOf(scene, timeline.loop())) + intoFloor * 3, camera.screen);
  }
}

void drawPanelControls(Context& context, const PlaySession& session, const PlayLayout& layout,
                       WayOut wayOut) {
  Ui& ui = context.ui;
  const Timeline& timeline = session.timeline();
  if (session.desk()) {
    const StatusLine tip = deskTipFor(context.text, session, context.controls.device);
    drawRichTextIn(ui, tip.text, layout.tip,
                   withSymbols(ui.canvas, {ui.em(14), tip.colour, Align::centre}));
    drawDeskButtons(context, *session.desk(), timeline.rehearsing().has_value(), layout.buttons);
    return;
  }
  if (layout.byTouch) {
    return;
  }
  if (ui.hovered(layout.menuButton())) {
    ui.canvas.roundRect(layout.menuButton().inset(-ui.px(2), 0), ui.px(6), kUiRaised);
  }
  const TileMap& map = timeline.level().map();
  const bool scrolls =
      playView(map, layout.scene, {}).tileSize > wholeView(map, layout.scene).tileSize;
  const PlayTools tools = session.tutor().tools();
  const auto onceShown = [&](PlayTool tool, std::string_view phrase) {
    return tools.has(tool) ? phrase : "";
  };
  std::vector<std::string_view> hints{
      "play.hint.rewind",
      warpHint(session),
      onceShown(PlayTool::timeline, "play.hint.timeline"),
      onceShown(PlayTool::lanes, "play.hint.forward"),
      scrolls ? "play.hint.view" : onceShown(PlayTool::slowMotion, "play.hint.slow"),
      wayOut == WayOut::menu ? "play.hint.menu" : "play.hint.leave"};
  // Down one column and then the other, with the menu always last.
  int place = static_cast<int>(std::erase(hints, ""));
  for (const std::string_view hint : hints) {
    drawRichTextIn(ui, context.text(hint), layout.hint(place / 3, place % 3),
                   {{ui.px(13), kUiMuted}});
    ++place;
  }
}

}  // namespace yesterself
