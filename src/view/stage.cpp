#include "view/stage.hpp"

#include <algorithm>

#include "view/backdrop.hpp"
#include "view/cast.hpp"
#include "view/effects.hpp"
#include "view/overlays.hpp"
#include "view/pod.hpp"
#include "view/terrain_picture.hpp"
#include "view/things.hpp"
#include "view/wires.hpp"

namespace yesterself {
namespace {

/// The least of the backdrop that a level is set against, in tiles.
constexpr Vec2 kLeastBackdrop{16, 9};

/// The smallest rectangle that holds all that is not wall.
Rect openAreaOf(const TileMap& map) {
  Tile least{map.width(), map.height()};
  Tile most;
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (map.at({x, y}) != Terrain::wall) {
        least = {std::min(least.x, x), std::min(least.y, y)};
        most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
      }
    }
  }
  return rectBetween(vec2(least.x, least.y), vec2(most.x, most.y));
}

/// The backdrop stands behind a small level, and fills the screen behind a large one.
void drawBackdropBehind(Backdrop& backdrop, const Tableau& tableau, const Camera& camera,
                        const Rect& open) {
  const Rect& screen = camera.screen;
  const Rect room = camera.toScreen(open).inset(-std::ceil(camera.tileSize / 4));
  const Vec2 size{
      std::ceil(std::min(screen.w, std::max(room.w, kLeastBackdrop.x * camera.tileSize))),
      std::ceil(std::min(screen.h, std::max(room.h, kLeastBackdrop.y * camera.tileSize)))};
  const Rect area{std::floor(std::max(
                      screen.x, std::min(room.centre().x - size.x / 2, screen.right() - size.x))),
                  std::floor(std::max(screen.y, std::min(room.bottom(), screen.bottom()) - size.y)),
                  size.x, size.y};
  const bool still = tableau.scene.options.reducedMotion;
  const Vec2 scroll = still ? Vec2{} : area.at(0.5F, 1) - room.at(0.5F, 1);
  const Rect& wanted = room.w > screen.w ? Rect{screen.x, area.y, area.w, area.h} : area;
  const ClipScope seen(tableau.pen.canvas(), room);
  backdrop.draw(tableau.pen.canvas(), tableau.theme, wanted,
                still ? std::floor(tableau.clock) : tableau.clock, scroll);
}

void drawForeground(const Tableau& tableau) {
  drawSelves(tableau);
  drawThingsInFront(tableau);
  drawEventEffects(tableau);
  drawCore(tableau);
}

/// Only the self that failed and what explains it keep their colours.
void drawFailedWorld(const Tableau& tableau, SelfId failed) {
  drawForeground(tableau);
  drawFailureWash(tableau);
  drawFailureMarks(tableau);
  drawOverlaysBehind(tableau);
  drawSelf(tableau, failed);
  drawParadoxTears(tableau);
}

}  // namespace

struct Stage::Scenery {
  Backdrop backdrop;
  Blueprint blueprint;  ///< What the rest was made for.
  Rect openArea;
  TerrainPicture terrain;
  WirePlan wires;

  void follow(const Level& level) {
    const Blueprint& wanted = level.blueprint();
    const bool sameGround = blueprint.map == wanted.map && blueprint.theme == wanted.theme;
    if (!sameGround) {
      terrain = {};
      openArea = openAreaOf(wanted.map);
    }
    if (!sameGround || blueprint.things != wanted.things) {
      wires = planWires(level);
      blueprint = wanted;
    }
  }
};

Stage::Stage() : scenery_(std::make_unique<Scenery>()) {}
Stage::~Stage() = default;
Stage::Stage(Stage&&) noexcept = default;
Stage& Stage::operator=(Stage&&) noexcept = default;

void Stage::draw(Canvas& canvas, const Scene& scene, const Camera& camera) {
  const ClipScope screen(canvas, camera.screen);
  if (canvas.clip().empty()) {
    return;
  }
  scenery_->follow(scene.level);
  Tableau tableau(scene, Pen(canvas, camera.origin(), camera.tileSize));
  const Camera shaken = panned(camera, shakeOf(tableau) * camera.tileSize);
  tableau.pen = Pen(canvas, shaken.origin(), shaken.tileSize);

  drawBackdropBehind(scenery_->backdrop, tableau, shaken, scenery_->openArea);
  scenery_->terrain.draw(tableau, shaken);
  drawWires(tableau, scenery_->wires);
  drawPod(tableau);
  drawThingsBehind(tableau);
  if (tableau.world.failure) {
    drawFailedWorld(tableau, tableau.world.failure->self);
  } else {
    drawOverlaysBehind(tableau);
    drawForeground(tableau);
  }
  drawRewind(tableau);
  drawOverlaysInFront(tableau);
}

void drawWholeFrame(Canvas& canvas, const Level& level, const World& world,
                    std::span<const Event> events) {
  Stage().draw(canvas, {.level = level, .before = world, .after = world, .events = events},
               wholeView(level.map(), canvas.bounds()));
}

}  // namespace yesterself
