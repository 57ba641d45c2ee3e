#pragma once

#include "view/tableau.hpp"

namespace yesterself {

/// Every self that is out, warping or dying, oldest first, with what it carries.
void drawSelves(const Tableau& tableau);
/// A self's number on a disc of its colour.
void drawSelfTag(const Pen& pen, SelfId id, Colour colour);

}  // namespace yesterself
