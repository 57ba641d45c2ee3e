#pragma once

#include "view/tableau.hpp"

// Parts that several kinds of thing have in common.

namespace yesterself {

/// The colour of a condition's first signal, or steel if it has none.
Colour conditionColour(const Condition& condition);
/// A signal's colour, dull at power 0 and full at 1.
Colour poweredColour(Colour colour, float power);
void drawSymbol(const Pen& pen, SignalId signal, Vec2 centre, float size, Colour colour);
/// A signal's symbol on a disc at the pen's origin, struck through if the term is `"!name"`.
/// It is filled with its colour while it is met.
void drawTermBadge(const Pen& pen, const Term& term, bool met);
bool isMet(const Tableau& tableau, const Term& term);
/// A badge for every term, in a row that fits in `span` about the pen's origin.
void drawLock(const Tableau& tableau, const Pen& pen, const Condition& condition, Vec2 span);
void drawTimelessMark(const Pen& pen, Vec2 centre, float size);

/// The ring and the whole seconds that a button or a beacon has left, around `centre`.
void drawTimeLeft(const Tableau& tableau, ThingId id, Ticks duration, Vec2 centre, Colour colour);

/// The slab of a platform that moves, under its surface.
void drawDeck(const Tableau& tableau, const Rect& surface, Colour trim);
/// The rail that a lift's or a mover's middle follows.
void drawRail(const Tableau& tableau, ThingId id, Colour colour);
/// Where a deck's cog sits on its rail.
inline Vec2 hubOf(const Rect& surface) { return surface.centre() + Vec2{0, 0.36F}; }
/// A cog that has rolled `distance` tiles.
void drawCog(const Pen& pen, Vec2 centre, float distance, Colour colour);
/// Marks a place where a paradox has happened or will.
void drawParadoxCross(const Pen& pen);
/// An angle at each corner.
void drawBrackets(const Pen& pen, const Rect& area, Colour colour);

}  // namespace yesterself
