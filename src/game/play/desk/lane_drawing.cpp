#include "game/play/desk/lane_drawing.hpp"

#include <algorithm>
#include <span>

#include "game/play/wording.hpp"
#include "ui/widgets.hpp"
#include "view/camera.hpp"
#include "view/icons.hpp"
#include "view/rule_marks.hpp"

namespace yesterself {
namespace {

constexpr float kOldFutureOpacity = 0.38F;
constexpr float kLeastPlotRange = 4;  ///< In tiles, so that a shuffle does not fill the lane.

/// In a low lane, the presses need all the room.
bool hasPlot(const Ui& ui, const LaneLook& look) {
  return look.plotted && fitsAPlot(ui, look.area.h);
}

/// Draws one lane. `strip` is the band that holds its presses.
struct LanePainter {
  Ui& ui;
  const Lane& lane;
  const TimeAxis& axis;
  const LaneLook& look;
  Rect strip;

  float x(Ticks tick) const {
    return std::clamp(axis.xOf(tick, look.area), look.area.x - strip.h * 2,
                      look.area.right() + strip.h * 2);
  }
  Rect band(Ticks from, Ticks to, float leastWidth = 0) const {
    return {x(from), strip.y, std::max(x(to) - x(from), leastWidth), strip.h};
  }
  bool roomy() const { return strip.h >= ui.px(9); }

  void mark(const RuleMark& rule, float at) const {
    drawRuleMark(Pen(ui.canvas, {at, strip.centre().y}, std::max(strip.h * 1.15F, ui.px(8))), rule);
  }

  /// How the tape is played, at its start and wherever it starts again.
  void manner() const {
    const float start = std::max(x(0_ticks), look.area.x) + strip.h * 0.6F;
    if (lane.manner == Manner::forgotten) {
      mark(kForgottenMark, start);
    } else if (lane.manner == Manner::backwards) {
      mark(kBackwardsMark, start);
    }
    float drawnTo = look.area.x - strip.h;
    for (const Ticks lap : lane.laps) {
      if (x(lap) > drawnTo + strip.h) {
        drawnTo = x(lap);
        mark(kRepeatingMark, drawnTo);
      }
    }
  }

  void gap(const PaceSpan& span) const {
    const Rect area = band(span.start, span.end, 1);
    if (span.sustained) {
      // The key that is held shows through.
      ui.canvas.outline(area.inset(0, -ui.px(1.5F)), strip.h / 4, ui.px(1.5F),
                        kSustainedMark.colour);
      if (area.w > strip.h * 1.5F) {
        mark(kSustainedMark, area.centre().x);
      }
      return;
    }
    const ClipScope inside(ui.canvas, area);
    ui.canvas.fill(area, faded(mix(kUiNight, kFrost, 0.2F), 0.8F));
    const float pitch = ui.px(span.pace == Pace::frozen ? 6 : 12);
    for (int stripe = 0; static_cast<float>(stripe) * pitch < area.w + area.h; ++stripe) {
      const float at = area.x + static_cast<float>(stripe) * pitch;
      ui.canvas.line({at - area.h, area.bottom()}, {at, area.y}, ui.px(1.2F), faded(kFrost, 0.7F));
    }
  }

  void glyph(Key key, Vec2 centre) const {
    const float size = strip.h * 0.5F;
    if (key == Key::use) {
      ui.canvas.disc(centre, size * 0.45F, kUiNight);
    } else if (key == Key::drop) {
      ui.canvas.roundRect(rectAround(centre, size * 0.9F), size * 0.15F, kUiNight);
    } else {
      const KeySet keys{key == Key::jump ? Key::up : key};
      const Vec2 direction = vec2(yesterself::axis(keys, Key::left, Key::right),
                                  yesterself::axis(keys, Key::up, Key::down));
      drawArrowhead(ui.canvas, centre, direction, size, kUiNight);
    }
  }

  /// Runs go underneath, and the briefer presses on top of them, paler.
  void presses(bool runs) const {
    float drawnTo = look.area.x - strip.h * 3;
    for (const Press& press : lane.presses) {
      if (press.key == Key::warp || (press.key == Key::left || press.key == Key::right) != runs) {
        continue;
      }
      const Rect area = band(press.start, press.end(), runs ? ui.px(3) : strip.h * 0.85F);
      if (area.right() < drawnTo + 2) {
        continue;
      }
      drawnTo = area.right();
      const Colour colour = runs ? look.colour : mix(look.colour, kWhite, 0.45F);
      const float radius = std::min(area.w, area.h) / 2;
      if (!runs) {
        ui.canvas.roundRect(area.inset(-1, 0), radius, kUiNight);
      }
      ui.canvas.roundRect(area, radius, colour);
      if (roomy() && area.w >= strip.h * 0.8F) {
        glyph(press.key, {area.x + std::min(area.w / 2, strip.h * 0.6F), area.centre().y});
      }
    }
  }

  void click(const TimedClick& made) const {
    const Vec2 centre{x(made.tick), strip.centre().y};
    ui.canvas.disc(centre, strip.h * 0.45F, kUiNight);
    ui.canvas.ring(centre, strip.h * 0.33F, ui.px(1.5F), kUiText);
    ui.canvas.disc(centre, strip.h * 0.12F, kUiText);
  }

  /// Returns whether the words had room.
  bool labelled(const std::string& words, Vec2 centre, float room) const {
    const RichStyle style = withSymbols(ui.canvas, {strip.h * 0.82F, kUiText, Align::centre});
    const Vec2 size = measureRichText(ui, words, look.area.w, style);
    const float width = size.x + strip.h;
    if (width > room) {
      return false;
    }
    ui.canvas.roundRect(rectAround(centre, width, strip.h), strip.h / 2, faded(kUiNight, 0.8F));
    drawRichTextIn(ui, words, rectAround(centre, width, size.y + 1), style);
    return true;
  }

  void grip(Ticks tick, Colour colour) const {
    const Rect bar = rectAround({x(tick), strip.centre().y}, ui.px(5), strip.h + ui.px(7));
    ui.canvas.roundRect(bar.inset(-ui.px(1.5F), -ui.px(1)), bar.w, kUiNight);
    ui.canvas.roundRect(bar, bar.w / 2, colour);
  }

  void grips() const {
    for (const Wait& wait : waitsOf(lane, axis.from())) {
      grip(wait.end, kUiText);
    }
    if (look.drag && look.drag->wait.self == lane.self) {
      const auto [from, to] = std::minmax(look.drag->wait.end, look.drag->to);
      ui.canvas.fill(band(from, to), faded(kUiAccent, 0.45F));
      grip(look.drag->to, kUiAccent);
    }
  }

  /// At each grip that crosses it, the wider side is kept.
  Rect clearOfGrips(Rect area) const {
    for (const Wait& wait : look.open ? waitsOf(lane, axis.from()) : std::vector<Wait>{}) {
      if (const float left = x(wait.end) - area.x; left > 0 && left < area.w) {
        const Rect before = cutLeft(area, left);
        area = before.w > area.w ? before : area;
      }
    }
    return area;
  }

  void signal(const SignalSpan& span) const {
    SignalSpan played = span;
    SignalSpan forecast = span;
    played.end = forecast.start = std::clamp(look.forecastFrom, span.start, span.end);
    if (played.start < played.end || forecast.start == forecast.end) {
      signalPart(played, false);
    }
    if (forecast.start < forecast.end) {
      signalPart(forecast, true);
    }
  }

  void signalPart(const SignalSpan& span, bool forecast) const {
    const Rect area = band(span.start, span.end, ui.px(2));
    const float thickness = std::min(ui.px(3), strip.h / 2);
    ui.canvas.roundRect({area.x, area.bottom() - thickness / 2, area.w, thickness}, thickness / 2,
                        faded(signalColour(span.signal), forecast ? kOldFutureOpacity : 1));
    if (const Rect room = clearOfGrips(area); roomy() && room.w > strip.h) {
      const Vec2 centre{room.centre().x, room.centre().y - thickness / 2};
      if (look.label && labelled(look.label(span, forecast), centre, room.w)) {
        return;
      }
      ui.canvas.disc(centre, strip.h * 0.5F, faded(kUiNight, 0.75F));
      drawSignalSymbol(ui.canvas, span.signal, rectAround(centre, std::round(strip.h * 0.8F)));
    }
  }

  /// One coordinate against time, scaled to fill `area`: rightwards and upwards are both up.
  void curve(const Rect& area, bool sideways) const {
    const auto value = [&](const TrailPoint& point) {
      return sideways ? inTiles(point.feet.x) : -inTiles(point.feet.y);
    };
    const auto [least, most] = std::ranges::minmax(lane.plot, {}, value);
    const float range = std::max(kLeastPlotRange, value(most) - value(least));
    const auto place = [&](const TrailPoint& point) {
      return Vec2{x(point.tick), area.bottom() - (value(point) - value(least)) / range * area.h};
    };
    const Colour colour = sideways ? look.colour : mix(kUiNight, look.colour, 0.4F);
    Vec2 pen = place(lane.plot.front());
    for (const TrailPoint& point : lane.plot) {
      const Vec2 next = place(point);
      if (next.x - pen.x >= ui.px(3) || &point == &lane.plot.back()) {
        ui.canvas.line(pen, next, ui.px(sideways ? 2 : 1.3F), colour);
        pen = next;
      }
    }
    if (!sideways) {
      return;
    }
    float markedAt = area.x - ui.px(4);
    for (const Press& press : lane.presses) {
      const auto point = std::ranges::lower_bound(lane.plot, press.start, {}, &TrailPoint::tick);
      if (point != lane.plot.end() && x(press.start) >= markedAt + ui.px(4)) {
        markedAt = x(press.start);
        ui.canvas.disc({markedAt, place(*point).y}, ui.px(2.6F), kUiText);
      }
    }
  }

  void ends() const {
    const float radius = std::max(strip.h * 0.5F, ui.px(3));
    if (lane.warp) {
      const Vec2 centre{x(*lane.warp), strip.centre().y};
      ui.canvas.disc(centre, radius, kUiNight);
      ui.canvas.ring(centre, radius * 0.9F, radius * 0.32F, look.colour);
    }
  }
};

}  // namespace

bool fitsAPlot(const Ui& ui, float laneHeight) { return laneHeight >= ui.px(30); }

Rect stripOf(const Ui& ui, const LaneLook& look) {
  const Rect& area = look.area;
  const bool stacked = hasPlot(ui, look);
  const float height = std::min(ui.px(look.open && !stacked ? 20 : 14), area.h * 0.76F);
  Rect strip = rectAround(area.centre(), area.w, height);
  if (stacked) {
    strip.y = area.bottom() - height - ui.px(4);
  }
  return strip;
}

void drawLane(Ui& ui, const Lane& lane, const TimeAxis& axis, const LaneLook& look) {
  const Rect& area = look.area;
  const Rect strip = stripOf(ui, look);
  const bool plotted = hasPlot(ui, look) && !lane.plot.empty();
  const LanePainter painter{ui, lane, axis, look, strip};

  ui.canvas.roundRect(painter.band(0_ticks, look.end, strip.h), strip.h / 2,
                      faded(look.colour, 0.17F));
  if (plotted) {
    const Rect plot = Rect{area.x, area.y, area.w, strip.y - area.y}.inset(0, area.h * 0.09F);
    painter.curve(plot, false);
    painter.curve(plot, true);
  }
  painter.presses(true);
  // Over the runs, since a self is most often caught in the middle of one.
  for (const PaceSpan& span : lane.gaps) {
    painter.gap(span);
  }
  painter.presses(false);
  for (const TimedClick& click : lane.clicks) {
    painter.click(click);
  }
  for (const SignalSpan& span : lane.signals) {
    painter.signal(span);
  }
  painter.ends();
  if (look.open) {
    painter.grips();
  }
  if (look.faintFrom <= look.end) {
    const float from = painter.x(look.faintFrom);
    ui.canvas.fill({from, area.y, painter.x(look.end) + strip.h - from, area.h},
                   faded(kUiNight, 1 - kOldFutureOpacity));
  }
  painter.manner();
  if (lane.failure) {
    drawFailureMark(ui, lane.failure->kind, {painter.x(lane.failure->tick), strip.centre().y},
                    std::max(strip.h * 0.62F, ui.px(5)));
  }
}

void drawFailureMark(Ui& ui, FailureKind kind, Vec2 centre, float radius) {
  ui.canvas.disc(centre, radius, kind == FailureKind::dead ? kDeadly : kParadoxGlow);
  for (const float slope : {-1.0F, 1.0F}) {
    const Vec2 arm = Vec2{1, slope} * (radius * 0.38F);
    ui.canvas.line(centre - arm, centre + arm, radius * 0.28F, kUiNight);
  }
}

}  // namespace yesterself
