#include "game/play/desk/timeline_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "files/sentences.hpp"
#include "game/play/desk/lane_drawing.hpp"
#include "platform/text.hpp"
#include "ui/widgets.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

/// Seconds between the ruler's lines, and between those that have a number.
struct Graduation {
  int line = 1;
  int label = 1;
};

constexpr std::array<Graduation, 8> kGraduations{
    {{1, 1}, {1, 5}, {2, 10}, {5, 15}, {10, 30}, {20, 60}, {60, 300}, {300, 600}}};

void drawRuler(Context& context, const PlayLayout& layout, const TimeAxis& axis, float cursor) {
  Ui& ui = context.ui;
  const float second = axis.xOf(1_seconds, layout.ruler) - axis.xOf(0_ticks, layout.ruler);
  const Graduation step = *std::find_if(kGraduations.begin(), kGraduations.end() - 1, [&](auto by) {
    return second * static_cast<float>(by.label) >= ui.px(90);
  });
  const int first = axis.from() / (1_seconds * step.line) * step.line;
  for (int at = first; 1_seconds * at <= axis.to(); at += step.line) {
    const float x = axis.xOf(1_seconds * at, layout.ruler);
    const bool labelled = at % step.label == 0;
    const float top = labelled ? layout.ruler.y + ui.px(6) : layout.lanes.y;
    ui.canvas.fill({x, top, 1, layout.lanes.bottom() - top},
                   faded(kUiLine, labelled ? 0.8F : 0.35F));
    if (labelled && x + ui.px(5) >= layout.ruler.x && x + ui.px(36) < layout.ruler.right()) {
      const std::string label = at < 60 ? context.text("play.seconds", {{"count", at}})
                                        : fmt::format("{}:{:02}", at / 60, at % 60);
      // It steps out of the cursor's way.
      const float width = textWidth(ui.canvas, label, ui.px(11));
      const float clear = ui.px(8);
      float left = x + ui.px(5);
      if (cursor > left - clear && cursor < left + width + clear) {
        left = cursor < x + clear || at == first ? cursor + clear : x - ui.px(5) - width;
      }
      drawText(ui.canvas, label, {left, layout.ruler.y + ui.px(12)}, {ui.px(11), kUiMuted});
    }
  }
}

void drawClockFace(Ui& ui, const PlaySession& session, const Rect& area) {
  drawTextIn(ui.canvas, clockText(session.timeline().tick()),
             {area.x, area.y + ui.px(10), area.w, ui.px(34)}, {ui.px(28), kUiText});
  const double rate = session.shuttle().rate();
  const float size = ui.px(11);
  Vec2 pen{area.x + size / 2 + ui.px(2), area.y + ui.px(59)};
  if (rate == 0) {
    for (const float side : {-0.28F, 0.28F}) {
      ui.canvas.roundRect(rectAround(pen + Vec2{size * side, 0}, size * 0.32F, size), 1, kUiMuted);
    }
    return;
  }
  const bool usual = rate > kSlowMotionRate && rate <= 1;
  const Colour colour = usual ? kUiMuted : kTimeGlow;
  for (int arrow = 0; arrow < (rate < 0 || rate > 1 ? 2 : 1); ++arrow) {
    drawArrowhead(ui.canvas, pen, {rate < 0 ? -1.0F : 1.0F, 0}, size, colour);
    pen.x += size * 0.85F;
  }
  const double speed = std::abs(rate);
  drawText(ui.canvas, speed < 2 ? fmt::format("{:.2g}×", speed) : fmt::format("{:.0f}×", speed),
           pen + Vec2{ui.px(3), 0}, {ui.px(14), colour});
}

void drawLaneNumber(Ui& ui, const PlaySession& session, const PlayLayout& layout,
                    const Lane& lane) {
  const Timeline& timeline = session.timeline();
  const Rect row = layout.lane(indexOf(lane.self));
  const Rect box{layout.numbers.x, row.y, layout.numbers.w - ui.px(4), row.h};
  const Colour colour = selfColour(lane.self, timeline.loop());
  const LoopStatus status = timeline.status(lane.self);
  const bool chosen = session.desk() && session.desk()->lane() == lane.self;
  if (chosen) {
    ui.canvas.roundRect({box.x, row.y, row.right() - box.x, row.h}, ui.px(6), faded(colour, 0.13F));
    ui.canvas.roundRect(box, ui.px(6), colour);
  } else if (layout.open) {
    ui.canvas.roundRect(box.inset(0, 1), ui.px(6), ui.hovered(box) ? kUiLine : kUiRaised);
  }
  if (row.h >= ui.px(9)) {
    drawText(ui.canvas, std::to_string(indexOf(lane.self) + 1), box.centre(),
             {std::min(ui.px(13), row.h), chosen ? kUiNight : colour, Align::centre});
  }
  if (status.standing == Standing::broken && status.failure && lane.self != timeline.loop()) {
    drawFailureMark(ui, status.failure->kind, {box.x - ui.px(6), box.centre().y},
                    std::min(ui.px(6), row.h * 0.6F));
  }
}

LaneLook lookOf(const PlaySession& session, const Lane& lane, const PlayLayout& layout) {
  const Timeline& timeline = session.timeline();
  const bool live = lane.self == timeline.loop();
  const Ticks played = lane.presses.empty() ? 0_ticks : lane.presses.back().end();
  LaneLook look{.area = layout.lane(indexOf(lane.self)),
                .colour = selfColour(lane.self, timeline.loop()),
                .end = lane.warp.value_or(lane.later ? played : std::max(played, timeline.tick())),
                .faintFrom = kMaxLoopLength,
                .plotted = layout.open && session.tutor().tools().has(PlayTool::plots),
                .open = layout.open};
  if (live && !lane.warp) {
    look.forecastFrom = look.end;
  }
  if (lane.manner == Manner::repeating) {
    look.end = std::max(look.end, timeline.extent());
  }
  if (lane.later || lane.manner == Manner::forgotten) {
    look.faintFrom = 0_ticks;
  } else if (live && !layout.open && timeline.hasOldFuture()) {
    look.faintFrom = timeline.tick();
  }
  return look;
}

void drawCursor(Ui& ui, const PlaySession& session, const PlayLayout& layout, float x) {
  const Rect chart = layout.chart();
  ui.canvas.fill({x - ui.px(1), chart.y + ui.px(4), ui.px(2), chart.h - ui.px(4)}, kWhite);
  drawArrowhead(ui.canvas, {x, chart.y + ui.px(7)}, {0, 1}, ui.px(11), kWhite);
  if (!session.desk()) {
    return;
  }
  // Arrows either side of the cursor mark the lanes that a stretch would part.
  for (const SelfId self : session.desk()->stretchable()) {
    const Rect row = layout.lane(indexOf(self));
    const float size = std::min(ui.px(9), row.h * 0.6F);
    const float y = row.bottom() - std::min(ui.px(11), row.h / 2);
    for (const float side : {-1.0F, 1.0F}) {
      drawArrowhead(ui.canvas, {x + side * size, y}, {side, 0}, size, kWhite);
    }
  }
}

}  // namespace

std::optional<Wait> waitGripAt(const Ui& ui, const PlaySession& session, const PlayLayout& layout,
                               const TimeAxis& axis, Vec2 pixel) {
  const float reach = layout.byTouch ? ui.pt(10) : ui.px(7);
  for (const Lane& lane : session.timeline().lanes(axis.from(), axis.to())) {
    const Rect strip = stripOf(ui, lookOf(session, lane, layout)).inset(0, -ui.px(4));
    for (const Wait& wait : waitsOf(lane, axis.from())) {
      if (strip.contains(pixel) && std::abs(axis.xOf(wait.end, strip) - pixel.x) <= reach) {
        return wait;
      }
    }
  }
  return std::nullopt;
}

void drawTimelinePanel(Context& context, const PlaySession& session, const PlayLayout& layout,
                       const TimeAxis& axis, const std::optional<WaitDrag>& drag) {
  Ui& ui = context.ui;
  const Timeline& timeline = session.timeline();
  ui.canvas.fill(layout.panel, kUiNight);
  ui.canvas.fill({0, layout.panel.y, layout.panel.w, 1}, faded(kUiLine, layout.open ? 1 : 0.4F));
  drawClockFace(ui, session, layout.clock);
  if (!session.tutor().tools().has(PlayTool::lanes)) {
    return;
  }
  if (layout.open && session.tutor().tools().has(PlayTool::plots) &&
      fitsAPlot(ui, layout.laneHeight)) {
    const float top = layout.clock.bottom() - ui.px(12);
    const Rect legend{layout.clock.x, top, layout.clock.w - ui.px(4),
                      layout.lanes.bottom() + ui.px(4) - top};
    drawParagraph(ui.canvas, context.text("play.plots"), legend, {ui.px(11), kUiMuted});
  }
  const auto label = [&](const SignalSpan& span, bool forecast) {
    const char* const holds = forecast ? "play.span.would_hold" : "play.span.holds";
    const char* const keepsOn = forecast ? "play.span.would_keep_on" : "play.span.on";
    return context.text(timeline.level().is<Plate>(span.source) ? holds : keepsOn,
                        {{"symbol", fmt::format("{{icon:{}}}", indexOf(span.signal))}});
  };

  const float now = static_cast<float>(timeline.tick().count) - 1 + session.shuttle().fraction();
  const float cursor =
      std::clamp(axis.xOf(now, layout.lanes), layout.lanes.x, layout.lanes.right());
  const std::vector<Lane> lanes = timeline.lanes(axis.from(), axis.to());
  for (const Lane& lane : lanes) {
    drawLaneNumber(ui, session, layout, lane);
  }
  {
    const ClipScope inside(ui.canvas, layout.chart().inset(-1, 0));
    drawRuler(context, layout, axis, cursor);
    for (const Lane& lane : lanes) {
      LaneLook look = lookOf(session, lane, layout);
      look.drag = drag;
      look.label = label;
      drawLane(ui, lane, axis, look);
    }
  }
  drawCursor(ui, session, layout, cursor);
}

}  // namespace yesterself
