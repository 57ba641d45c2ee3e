#include "view/stage.hpp"

#include "view/effects.hpp"
#include "view/overlays.hpp"
#include "view/pod.hpp"
#include "view/selves.hpp"
#include "view/terrain.hpp"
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

void Stage::follow(const Level& level) {
  const Blueprint& wanted = level.blueprint();
  const bool sameMap = blueprint_.map == wanted.map;
  if (!sameMap) {
    backdrop_.fit(wanted.map);
  }
  if (!sameMap || blueprint_.things != wanted.things) {
    wires_ = planWires(level);
    blueprint_ = wanted;
  }
}

void Stage::draw(Canvas& canvas, const Scene& scene, const Camera& camera) const {
  if (scene.level.map() != blueprint_.map || scene.level.blueprint().things != blueprint_.things) {
    Stage(scene.level).draw(canvas, scene, camera);
    return;
  }
  const ClipScope screen(canvas, camera.screen);
  if (canvas.clip().empty()) {
    return;
  }
  Tableau tableau(scene, Pen(canvas, camera.origin(), camera.tileSize));
  const Camera shaken = panned(camera, shakeOf(tableau) * camera.tileSize);
  tableau.pen = Pen(canvas, shaken.origin(), shaken.tileSize);

  backdrop_.draw(tableau, shaken);
  drawWinLight(tableau);
  drawTerrain(tableau);
  drawWires(tableau, wires_);
  drawPod(tableau);
  drawThingsBehind(tableau);
  drawSockets(tableau, wires_);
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

}  // namespace yesterself
