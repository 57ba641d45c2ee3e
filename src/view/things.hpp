#pragma once

#include <optional>
#include "view/look.hpp"
#include "view/tableau.hpp"

// A kind `K` needs nothing in the view but its file in things/, which defines these two:
//
//     Look lookOf(const K& kind);
//     void drawThing(const Tableau& tableau, ThingId id, const K& kind);

namespace yesterself {

Look lookOf(const Thing& thing);
void drawThing(const Tableau& tableau, ThingId id);
/// Where it is now.
Rect presentAreaOf(const Tableau& tableau, ThingId id);
/// The smallest thing that is shown at a place.
std::optional<ThingId> thingShownAt(const Tableau& tableau, Vec2 place);

/// A crate or a bomb, with the pen at its feet: loose, or in a self's arms.
void drawLoad(const Tableau& tableau, const Pen& pen, const Load& load);
void drawCrate(const Tableau& tableau, const Pen& pen, const Load& crate);
void drawBomb(const Tableau& tableau, const Pen& pen, const Load& bomb);
/// The load in this slot of the world, if it is loose or flying.
void drawLooseLoad(const Tableau& tableau, std::size_t slot);
/// What a blast at `centre` would take.
void drawBlastReach(const Pen& pen, Vec2 centre, float strength);
void drawShots(const Tableau& tableau);

/// Everything that selves walk in front of.
void drawThingsBehind(const Tableau& tableau);
/// Stasis fields, the marks of the rules of time, and shots.
void drawThingsInFront(const Tableau& tableau);

}  // namespace yesterself
