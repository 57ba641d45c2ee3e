#pragma once

#include <optional>

#include "game/context.hpp"
#include "view/camera.hpp"
#include "view/scene.hpp"

namespace yesterself {

/// The thing under the mouse or a finger, unless keys were used more lately.
std::optional<ThingId> thingPointedAt(const Context& context, const Scene& scene,
                                      const Camera& camera);

/// Names the thing, just above it.
void drawPointedName(Context& context, const Scene& scene, const Camera& camera,
                     std::optional<ThingId> id);

}  // namespace yesterself
