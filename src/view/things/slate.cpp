#include "view/rule_marks.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Slate& /*slate*/) {
  return {.blocksWires = true,
          .iconFrame = [](const Rect& area) { return area.inset(-0.35F); },
          .drawOverSelves =
              [](const Tableau& tableau) {
                const auto next = nextForgotten(tableau.level, tableau.world);
                if (next && tableau.world.self(*next).presence == Presence::out) {
                  drawMarkOnSelf(tableau, *next, kForgottenMark, 1);
                }
              }};
}

void drawThing(const Tableau& tableau, ThingId id, const Slate& slate) {
  constexpr int kMostShown = 4;
  constexpr float kPitch = 0.62F;
  const int places = std::min(slate.remembers, kMostShown);
  const float width = kPitch * static_cast<float>(places) + 0.7F;
  const Pen pen = tableau.pen.at(tableau.area(id).centre());
  const Rect board = rectAround({}, width, 1.05F);
  const Colour chalk = kForgottenMark.colour;
  for (const float side : {-0.35F, 0.35F}) {
    pen.line({0, -0.85F}, {side * width, board.y}, 0.035F, kSteel);
  }
  pen.disc({0, -0.85F}, 0.06F, kSteel);
  pen.roundRect(board.inset(-0.04F), 0.1F, kInk);
  pen.roundRect(board, 0.07F, rgb(0xb98543));
  pen.roundRect(board.inset(0.1F), 0.03F, rgb(0x27343c));
  pen.line({-0.3F * width, 0.2F}, {0.25F * width, -0.15F}, 0.34F, faded(chalk, 0.07F));
  // The latest selves that it remembers, in chalk, with a line for each that there is room for.
  const int live = static_cast<int>(tableau.world.liveId());
  for (int place = 0; place < places; ++place) {
    const float x = kPitch * (static_cast<float>(place) - static_cast<float>(places - 1) / 2);
    pen.line({x - 0.22F, 0.29F}, {x + 0.22F, 0.29F}, 0.04F, faded(chalk, 0.8F));
    if (const int self = std::max(live - places, 0) + place; self < live) {
      pen.number(self + 1, {x, -0.04F}, 0.6F,
                 mix(selfColour(static_cast<SelfId>(self)), chalk, 0.4F));
    }
  }
  drawRuleMark(pen.at(board.at(1, 1) - Vec2{0.05F, 0.05F}).enlarged(0.46F), kForgottenMark);
}

}  // namespace yesterself
