#pragma once

#include "view/tableau.hpp"

// One drawing function for each kind of thing, each in its own file in things/.

namespace yesterself {

void drawThing(const Tableau& tableau, ThingId id, const Plate& plate);
void drawThing(const Tableau& tableau, ThingId id, const Lever& lever);
void drawThing(const Tableau& tableau, ThingId id, const Button& button);
void drawThing(const Tableau& tableau, ThingId id, const Beacon& beacon);
void drawThing(const Tableau& tableau, ThingId id, const Timer& timer);
void drawThing(const Tableau& tableau, ThingId id, const Door& door);
void drawThing(const Tableau& tableau, ThingId id, const Gate& gate);
void drawThing(const Tableau& tableau, ThingId id, const Lift& lift);
void drawThing(const Tableau& tableau, ThingId id, const Mover& mover);
void drawThing(const Tableau& tableau, ThingId id, const Scale& scale);
void drawThing(const Tableau& tableau, ThingId id, const Conveyor& conveyor);
void drawThing(const Tableau& tableau, ThingId id, const Spring& spring);
void drawThing(const Tableau& tableau, ThingId id, const Crumble& crumble);
void drawThing(const Tableau& tableau, ThingId id, const Crate& crate);
void drawThing(const Tableau& tableau, ThingId id, const Bomb& bomb);
void drawThing(const Tableau& tableau, ThingId id, const Laser& laser);
void drawThing(const Tableau& tableau, ThingId id, const Cannon& cannon);
void drawThing(const Tableau& tableau, ThingId id, const Crawler& crawler);
void drawThing(const Tableau& tableau, ThingId id, const Stasis& stasis);
void drawThing(const Tableau& tableau, ThingId id, const Sign& sign);

/// By whichever of those fits its kind.
void drawThing(const Tableau& tableau, ThingId id);

/// A crate or a bomb, with the pen at its feet: loose, or in a self's arms.
void drawLoad(const Tableau& tableau, const Pen& pen, const Load& load);
void drawCrate(const Tableau& tableau, const Pen& pen, const Load& crate);
void drawBomb(const Tableau& tableau, const Pen& pen, const Load& bomb);
/// The load in this slot of the world, if it is loose.
void drawLooseLoad(const Tableau& tableau, std::size_t slot);
/// What a blast at `centre` would take.
void drawBlastReach(const Pen& pen, Vec2 centre, float strength);
void drawShots(const Tableau& tableau);

/// Everything that selves walk in front of.
void drawThingsBehind(const Tableau& tableau);
/// Stasis fields and shots.
void drawThingsInFront(const Tableau& tableau);

}  // namespace yesterself
