#include "view/rule_marks.hpp"

namespace yesterself {

void drawRuleMark(const Pen& pen, const RuleMark& mark) {
  pen.disc({}, 0.5F, mark.colour);
  pen.disc({}, 0.43F, kInk);
  pen.sprite(mark.sprite, rectAround({}, 0.7F), mark.colour);
}

void drawMarkOnSelf(const Tableau& tableau, SelfId id, const RuleMark& mark, int row) {
  const auto behind = static_cast<float>(-sign(tableau.world.self(id).facing));
  const Vec2 place{0.62F * behind, -1.2F + 0.52F * static_cast<float>(row)};
  drawRuleMark(tableau.pen.at(feetOf(tableau.scene, id) + place).enlarged(0.54F), mark);
}

}  // namespace yesterself
