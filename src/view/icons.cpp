#include "view/icons.hpp"

#include <algorithm>
#include <utility>

#include "sim/step.hpp"
#include "view/pod.hpp"
#include "view/robot.hpp"
#include "view/scenery/brushwork.hpp"
#include "view/theme.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"
#include "view/tiles.hpp"

namespace yesterself {
namespace {

constexpr Tile kSpecimenTile{4, 3};

/// A level with one thing of the kind, whose paths are short enough for an icon.
Blueprint specimenOf(Kind kind) {
  Blueprint specimen{.map = TileMap(10, 6)};
  specimen.map.set({0, 5}, Terrain::pod);
  Thing thing{std::move(kind), kSpecimenTile};
  if (const auto pose = lookOf(thing).poseForIcon) {
    pose(thing.kind, thing.at);
  }
  specimen.things = {std::move(thing), {Lever{{"a"}}, {0, 0}}};
  return specimen;
}

Colour thumbnailColour(Terrain terrain, const Theme& theme) {
  switch (terrain) {
    case Terrain::wall:
      return theme.rock;
    case Terrain::cracked:
      return mix(theme.rockDetail, theme.edge, 0.3F);
    case Terrain::ladder:
      return faded(theme.edge, 0.4F);
    default:
      return kClear;
  }
}

void drawThumbnailTiles(const Pen& pen, const TileMap& map, const Theme& theme) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const Terrain terrain = map.at({x, y});
      const Pen here = pen.at(vec2(x, y));
      here.fill({0, 0, 1, 1}, thumbnailColour(terrain, theme));
      if (terrain == Terrain::ledge ||
          (terrain == Terrain::wall && map.at({x, y - 1}) != Terrain::wall)) {
        here.fill({0, 0, 1, 0.2F}, theme.edge);
      } else if (terrain == Terrain::spikes) {
        here.polygon({{0, 1}, {0.5F, 0.3F}, {1, 1}}, kDeadly);
      } else if (terrain == Terrain::pod) {
        here.roundRect({-0.2F, -0.9F, 1.4F, 1.9F}, 0.6F, kTimeGlow);
      } else if (terrain == Terrain::core) {
        here.polygon({{0.5F, -0.3F}, {1, 0.35F}, {0.5F, 1}, {0, 0.35F}}, kGold);
      }
    }
  }
}

}  // namespace

void drawSignalSymbol(Canvas& canvas, SignalId id, const Rect& box, float opacity) {
  drawSymbol(Pen::fitting(canvas, rectAround({}, 1), box), id, {}, 1,
             faded(signalColour(id), opacity));
}

void drawThingIcon(Canvas& canvas, const Kind& kind, const Rect& box) {
  const Level level(specimenOf(kind));
  const World world = firstLoop(level, 0);
  const Scene scene{.level = level, .before = world, .after = world};
  const ClipScope inside(canvas, box);
  const Rect frame = lookOf(level.thing(ThingId{})).iconFrame(inTiles(level.area(ThingId{})));
  const Tableau tableau(scene, Pen::fitting(canvas, frame, box));
  drawThing(tableau, ThingId{});
}

void drawTerrainIcon(Canvas& canvas, Terrain terrain, const Theme& theme, const Rect& box) {
  const ClipScope inside(canvas, box);
  TileMap map(3, 3);
  map.set({1, 1}, terrain);
  const Rect tile{1, 1, 1, 1};
  const Pen pen = Pen::fitting(canvas, tile.inset(-0.08F), box);
  if (terrain == Terrain::empty) {
    pen.outline(tile, 0.15F, 0.05F, kSteel);
    pen.line(tile.at(0.25F, 0.75F), tile.at(0.75F, 0.25F), 0.05F, kSteel);
  } else if (terrain == Terrain::wall) {
    const Picture material = keptPicture(pen, theme.file->wall);
    const Rect pixels = snapped(pen.toPixels(tile));
    canvas.draw(material, intersection(rectOf(material.size()), rectOf(wholeSize(pixels.size()))),
                pixels);
    pen.fill({tile.x, tile.y, 1, 0.1F}, theme.edge);
  } else if (terrain == Terrain::cracked) {
    drawCrackedWall(pen, theme, map, {1, 1});
  } else if (terrain == Terrain::pod) {
    drawPodShape(Pen::fitting(canvas, {-1, -2.4F, 2, 2.4F}, box), 0, 0);
  } else if (terrain == Terrain::core) {
    drawCoreShape(pen.at(tile.centre()), 0);
  } else {
    drawFurniture(pen, theme, map, {1, 1});
  }
}

void drawRobotIcon(Canvas& canvas, SelfId id, SelfKind kind, const Rect& box, float seconds) {
  drawRobot(Pen::fitting(canvas, {-0.6F, -1.36F, 1.2F, 1.38F}, box), {.seconds = seconds}, id,
            kind);
}

void drawThumbnail(Canvas& canvas, const Blueprint& blueprint, const Rect& box) {
  const Theme& theme = themeOf(blueprint);
  const Rect whole = rectOf({blueprint.map.width(), blueprint.map.height()});
  const ClipScope inside(canvas, box);
  canvas.fill(box, theme.rock);
  if (whole.empty()) {
    return;
  }
  const Pen pen = Pen::fitting(canvas, whole, box);
  pen.gradient(whole, theme.skyMiddle, mix(theme.skyMiddle, theme.horizon, 0.7F));
  drawThumbnailTiles(pen, blueprint.map, theme);
  for (const Thing& thing : blueprint.things) {
    pen.roundRect(lookOf(thing).blob(inTiles(boxOf(thing))), 0.15F, faded(kPaper, 0.55F));
  }
}

}  // namespace yesterself
