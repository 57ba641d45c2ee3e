#pragma once

#include "view/tableau.hpp"

// What events add to the picture. Each effect is in its own file in effects/.

namespace yesterself {

/// The effect of every recent event but a failure.
void drawEventEffects(const Tableau& tableau);
/// How far blasts and deaths throw the picture off centre, in tiles.
Vec2 shakeOf(const Tableau& tableau);

/// An event while its effect shows.
struct Echo {
  const Tableau& tableau;
  const Event& event;
  Pen pen;    ///< At the place of the event.
  float age;  ///< In seconds.
  int seed;
};

void drawBlast(const Echo& echo);
/// The ghost cursor, in the colour of the self that clicked.
void drawClick(const Echo& echo);
void drawWarp(const Echo& echo);
void drawWin(const Echo& echo);
/// The rays of a win, which shine from behind the terrain.
void drawWinLight(const Tableau& tableau);

/// Drains the colour from a world that a failure has stopped.
void drawFailureWash(const Tableau& tableau);
/// Behind the self that failed: sparks for a death, and cracks in time for a paradox.
void drawFailureMarks(const Tableau& tableau);
/// Tears the picture of the self that caused a paradox.
void drawParadoxTears(const Tableau& tableau);

// These two are as strong as `Scene::rewind` says.
void drawRewindWash(const Tableau& tableau);
void drawRewindStreaks(const Tableau& tableau);

}  // namespace yesterself
