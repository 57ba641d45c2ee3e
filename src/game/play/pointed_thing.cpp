#include "game/play/pointed_thing.hpp"

#include <algorithm>

#include "game/play/hud.hpp"
#include "game/play/wording.hpp"
#include "view/things.hpp"

namespace yesterself {

std::optional<ThingId> thingPointedAt(const Context& context, const Scene& scene,
                                      const Camera& camera) {
  if (!context.controls.pointing || !context.ui.hovered(camera.screen)) {
    return std::nullopt;
  }
  return thingShownAt(Tableau(scene, Pen(context.canvas, camera.origin(), camera.tileSize)),
                      camera.toPlace(context.controls.mouse.at));
}

void drawPointedName(Context& context, const Scene& scene, const Camera& camera,
                     std::optional<ThingId> id) {
  if (id) {
    const Tableau tableau(scene, Pen(context.canvas, camera.origin(), camera.tileSize));
    const Vec2 top = camera.toScreen(presentAreaOf(tableau, *id)).at(0.5F, 0);
    drawPromptAt(context.ui, thingText(context.text, scene.level, *id),
                 {top.x, std::max(camera.screen.y, top.y - context.ui.em(30))}, camera.screen);
  }
}

}  // namespace yesterself
