#pragma once

#include <string_view>

#include "view/tableau.hpp"

// How the rules of time show on a self and on its lane. Each has one sign and one colour.

namespace yesterself {

struct RuleMark {
  std::string_view sprite;
  Colour colour;
};

inline constexpr RuleMark kForgottenMark{"things/forgotten", rgb(0xe9e4d4)};
inline constexpr RuleMark kBackwardsMark{"things/backwards", rgb(0x6fd0ff)};
inline constexpr RuleMark kRepeatingMark{"things/repeating", rgb(0xffa6c9)};
inline constexpr RuleMark kSustainedMark{"things/sustained", rgb(0xb6f07a)};

/// On a dark disc one unit wide, at the pen's origin.
void drawRuleMark(const Pen& pen, const RuleMark& mark);

/// Beside a self's head. Marks that can be worn together have different `row`s, counted downwards.
void drawMarkOnSelf(const Tableau& tableau, SelfId id, const RuleMark& mark, int row = 0);

/// Calls `visit(id, self)` for each self that is out.
void forEachSelfShown(const Tableau& tableau, auto visit) {
  for (std::size_t index = 0; index < tableau.world.selves.size(); ++index) {
    if (tableau.world.selves[index].presence == Presence::out) {
      visit(static_cast<SelfId>(index), tableau.world.selves[index]);
    }
  }
}

}  // namespace yesterself
