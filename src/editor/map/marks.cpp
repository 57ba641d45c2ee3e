#include "editor/map/marks.hpp"

#include <algorithm>
#include <string>

#include "editor/model/thing_edits.hpp"
#include "editor/model/wiring.hpp"
#include "platform/canvas.hpp"
#include "platform/text.hpp"
#include "view/icons.hpp"
#include "view/palette.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

constexpr float kSmallestGridTile = 7;  ///< In pixels. A finer grid would only be a haze.

Rect screenArea(const Camera& camera, TileArea area) {
  return rectBetween(camera.toScreen(vec2(area.first.x, area.first.y)),
                     camera.toScreen(vec2(area.last.x + 1, area.last.y + 1)));
}

void drawGrid(Ui& ui, const Camera& camera, const TileMap& map) {
  const Rect room = camera.toScreen(rectOf({map.width(), map.height()}));
  const Colour line = faded(kWhite, 0.07F);
  if (camera.tileSize >= kSmallestGridTile) {
    for (int x = 1; x < map.width(); ++x) {
      ui.canvas.fill({camera.toScreen(vec2(x, 0)).x, room.y, 1, room.h}, line);
    }
    for (int y = 1; y < map.height(); ++y) {
      ui.canvas.fill({room.x, camera.toScreen(vec2(0, y)).y, room.w, 1}, line);
    }
  }
  ui.canvas.outline(room.inset(-ui.px(1.5F)), ui.px(3), ui.px(1.5F), kUiLine);
}

/// A cable that arches from one end to the other.
void drawCable(Ui& ui, Vec2 from, Vec2 to, Colour colour) {
  constexpr int kPieces = 24;
  const Vec2 crown = mix(from, to, 0.5F) - Vec2{0, std::min(lengthOf(to - from) / 4, ui.px(90))};
  const auto along = [&](int piece) {
    const float share = static_cast<float>(piece) / kPieces;
    return mix(mix(from, crown, share), mix(crown, to, share), share);
  };
  for (const bool core : {false, true}) {
    for (int piece = 0; piece < kPieces; ++piece) {
      ui.canvas.line(along(piece), along(piece + 1), ui.px(core ? 2.5F : 5), core ? colour : kInk);
    }
  }
  for (const Vec2 end : {from, to}) {
    ui.canvas.disc(end, ui.px(5.5F), kInk);
    ui.canvas.disc(end, ui.px(4), colour);
  }
}

/// Those of the selection, or with the wire tool all of them.
void drawCables(Ui& ui, const Camera& camera, const Workbench& bench, const Level& level) {
  const auto wanted = [&](const Thing& thing) {
    const auto id = static_cast<ThingId>(&thing - level.things().data());
    return bench.tool() == Tool::wire || bench.selected() == id;
  };
  for (const Thing& target : level.things()) {
    const Condition* when = conditionOf(target.kind);
    if (when == nullptr) {
      continue;
    }
    for (const Thing& source : level.things()) {
      const Signal* signal = wanted(target) || wanted(source) ? signalOf(source.kind) : nullptr;
      if (signal != nullptr && std::ranges::find(*when, *signal, &Term::signal) != when->end()) {
        drawCable(ui, camera.toScreen(centreOf(boxOf(source))),
                  camera.toScreen(centreOf(boxOf(target))), signalColour(signal->id));
      }
    }
  }
}

void drawStops(Ui& ui, const Camera& camera, const Thing& thing) {
  const std::vector<Tile> anchors = anchorTilesOf(thing);
  for (std::size_t index = 1; index < anchors.size(); ++index) {
    const Rect stop = screenArea(camera, areaAt(thing, anchors[index]));
    ui.canvas.line(screenArea(camera, areaAt(thing, anchors[index - 1])).centre(), stop.centre(),
                   ui.px(2), faded(kUiGood, 0.5F));
    ui.canvas.roundRect(stop, ui.px(4), faded(kInk, 0.55F));
    ui.canvas.outline(stop, ui.px(4), ui.px(1.5F), kUiGood);
    drawTextIn(ui.canvas, std::to_string(index), stop, {ui.px(13), kUiGood, Align::centre});
  }
}

/// A mover with a phase starts on its way, but is taken hold of where its path begins.
void drawHome(Ui& ui, const Camera& camera, const Thing& thing) {
  if (const auto* mover = std::get_if<Mover>(&thing.kind);
      mover != nullptr && mover->phase != Ticks{}) {
    const Rect home = camera.toScreen(boxOf(thing));
    ui.canvas.roundRect(home, ui.px(4), faded(kWhite, 0.16F));
    drawThingIcon(ui.canvas, thing.kind, rectAround(home.centre(), camera.tileSize * 0.9F));
  }
}

void drawProblemBadges(Ui& ui, const Camera& camera, const Review& review) {
  for (const Problem& problem : review.problems) {
    if (const auto tile = problem.thing ? review.level.thing(*problem.thing).at : problem.tile) {
      const Vec2 corner = camera.toScreen(vec2(tile->x, tile->y));
      const bool error = problem.severity == Severity::error;
      ui.canvas.disc(corner, ui.px(11), kUiNight);
      ui.canvas.sprite(error ? "editor/error" : "editor/warning", rectAround(corner, ui.px(16)),
                       error ? kUiWarning : kUiAccent);
    }
  }
}

void drawBrushGhost(Ui& ui, const Camera& camera, const Workbench& bench) {
  Rect box = camera.toScreen(boxOf(bench.cursor()));
  const Kind* kind = std::get_if<Kind>(&bench.brush());
  if (kind == nullptr) {
    drawTerrainIcon(ui.canvas, std::get<Terrain>(bench.brush()), themeOf(bench.level()),
                    box.inset(box.w * 0.2F));
  } else if (!thingOn(bench.level(), bench.cursor())) {
    box = camera.toScreen(boxOf(newThing(bench.level(), *kind, bench.cursor())));
    ui.canvas.roundRect(box, ui.px(4), faded(kWhite, 0.16F));
    drawThingIcon(ui.canvas, *kind, rectAround(box.centre(), camera.tileSize * 0.9F));
  }
}

}  // namespace

void drawMarks(Ui& ui, const Camera& camera, const Workbench& bench, const Review& review) {
  const Level& level = review.level;
  drawGrid(ui, camera, level.map());
  for (const Thing& thing : level.things()) {
    drawHome(ui, camera, thing);
    const bool suitsTool = (bench.tool() == Tool::wire && takesWire(thing.kind)) ||
                           (bench.tool() == Tool::resize && isResizable(thing.kind)) ||
                           (bench.tool() == Tool::path && anchorTilesOf(thing).size() > 1);
    if (suitsTool) {
      ui.canvas.outline(camera.toScreen(boxOf(thing)), ui.px(4), ui.px(1.5F), faded(kUiGood, 0.7F));
    }
  }
  drawCables(ui, camera, bench, level);
  for (const ThingId id : bench.selection()) {
    drawStops(ui, camera, level.thing(id));
    ui.canvas.outline(camera.toScreen(boxOf(level.thing(id))).inset(-ui.px(2)), ui.px(5), ui.px(2),
                      kUiAccent);
  }
  if (const auto& marked = bench.area()) {
    const Rect box = screenArea(camera, marked->area());
    ui.canvas.fill(box, faded(kUiAccent, 0.12F));
    ui.canvas.outline(box, ui.px(2), ui.px(2), kUiAccent);
    for (const ThingId id : marked->things()) {
      ui.canvas.outline(camera.toScreen(boxOf(level.thing(id))), ui.px(4), ui.px(1.5F),
                        faded(kUiAccent, 0.7F));
    }
  }
  drawProblemBadges(ui, camera, review);
}

void drawTileCursor(Ui& ui, const Camera& camera, const Workbench& bench, const Review& review) {
  const auto& gesture = bench.gesture();
  Rect box = camera.toScreen(boxOf(bench.cursor()));
  if (!gesture) {
    const Mouse& mouse = ui.controls.mouse;
    if (ui.controls.pointing && !bench.level().map.contains(camera.toTile(mouse.at))) {
      return;
    }
    if (bench.usesBrush()) {
      drawBrushGhost(ui, camera, bench);
    }
  } else if (gesture->drag == Drag::side) {
    return;
  } else if (gesture->drag == Drag::wire) {
    const Thing& from = review.level.thing(gesture->thing);
    const Signal* signal = signalOf(from.kind);
    drawCable(ui, camera.toScreen(centreOf(boxOf(from))),
              ui.controls.pointing ? ui.controls.mouse.at : box.centre(),
              signal != nullptr ? signalColour(signal->id) : kUiText);
  } else if (gesture->drag == Drag::marquee || gesture->drag == Drag::box ||
             gesture->drag == Drag::markArea) {
    box = screenArea(camera, areaBetween(gesture->from, bench.cursor()));
    ui.canvas.fill(box, faded(kUiAccent, 0.12F));
  }
  ui.canvas.outline(box, ui.px(4), ui.px(2), faded(kWhite, ui.controls.pointing ? 0.6F : 1));
}

}  // namespace yesterself
