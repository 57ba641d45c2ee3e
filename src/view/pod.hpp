#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// With the pen on the floor under its middle. `charge` is from 0 to 1.
void drawPodShape(const Pen& pen, float seconds, float charge);
/// With the pen at its middle.
void drawCoreShape(const Pen& pen, float seconds);

void drawPod(const Tableau& tableau);
/// In its place, following its finder, or at rest in the pod.
Vec2 placeOfCore(const Tableau& tableau);
void drawCore(const Tableau& tableau);

}  // namespace yesterself
