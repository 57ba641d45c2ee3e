#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// With what it carries. Nothing once it has warped away.
void drawSelf(const Tableau& tableau, SelfId id);
/// Oldest first, and without one that has failed.
void drawSelves(const Tableau& tableau);
/// A self's number on a disc of its colour.
void drawSelfTag(const Pen& pen, SelfId id, Colour colour);

}  // namespace yesterself
