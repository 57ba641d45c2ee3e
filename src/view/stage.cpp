#include "view/stage.hpp"

#include "view/effects.hpp"
#include "view/overlays.hpp"
#include "view/pod.hpp"
#include "view/scenery/scenery.hpp"
#include "view/selves.hpp"
#include "view/theme.hpp"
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

bool Stage::follows(const Blueprint& level) const {
  return theme_ == &themeOf(level) && blueprint_.map == level.map &&
         blueprint_.things == level.things && blueprint_.props == level.props;
}

void Stage::follow(const Level& level) {
  if (!follows(level.blueprint())) {
    blueprint_ = level.blueprint();
    theme_ = &themeOf(blueprint_);
    wires_ = planWires(level);
    dressing_ = dress(level, *theme_);
    backdrop_.fit(blueprint_.map, dressing_.ground, *theme_);
  }
}

void Stage::draw(Canvas& canvas, const Scene& scene, const Camera& camera) const {
  if (!follows(scene.level.blueprint())) {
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
  drawScenery(tableau, dressing_);
  drawWinLight(tableau);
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
    drawSceneryInFront(tableau, dressing_);
  }
  drawRewindStreaks(tableau);
  drawOverlaysInFront(tableau);
}

}  // namespace yesterself
