#include "view/stage.hpp"

#include "view/cast.hpp"
#include "view/effects.hpp"
#include "view/level_backdrop.hpp"
#include "view/overlays.hpp"
#include "view/pod.hpp"
#include "view/terrain_picture.hpp"
#include "view/things.hpp"
#include "view/wires.hpp"

namespace yesterself {
namespace {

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
  for (const ThingId id : tableau.scene.overlays.highlighted) {
    drawThing(tableau, id);
  }
  drawOverlaysBehind(tableau);
  drawSelf(tableau, failed);
  drawParadoxTears(tableau);
}

}  // namespace

struct Stage::Scenery {
  Blueprint blueprint;  ///< What the rest was made for.
  LevelBackdrop backdrop;
  TerrainPicture terrain;
  WirePlan wires;

  void follow(const Level& level) {
    const Blueprint& wanted = level.blueprint();
    const bool sameGround = blueprint.map == wanted.map && blueprint.theme == wanted.theme;
    if (!sameGround) {
      terrain = {};
      backdrop.fit(wanted.map);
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

  scenery_->backdrop.draw(tableau, shaken);
  drawWinLight(tableau);
  scenery_->terrain.draw(tableau, shaken);
  drawWires(tableau, scenery_->wires);
  drawPod(tableau);
  drawThingsBehind(tableau);
  drawSockets(tableau, scenery_->wires);
  if (tableau.world.failure) {
    drawFailedWorld(tableau, tableau.world.failure->self);
  } else {
    drawRewindWash(tableau);
    drawOverlaysBehind(tableau);
    drawForeground(tableau);
  }
  drawRewindStreaks(tableau);
  drawOverlaysInFront(tableau);
}

std::size_t Stage::terrainBytes() const { return scenery_->terrain.bytes(); }

}  // namespace yesterself
