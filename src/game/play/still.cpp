#include "game/play/still.hpp"

#include <algorithm>

#include "game/play/play_view.hpp"

namespace yesterself {

void drawPlayStill(Context& context, const PlayRequest& request, std::optional<int> loop,
                   std::optional<Ticks> tick, const RoomMarks& marks) {
  constexpr float kLongEnoughToSettle = 10;
  PlaySession session(request.level, request.tapes, false);
  Timeline& timeline = session.timeline();
  timeline.finishWork();

  auto shown = static_cast<LoopId>(loop.value_or(static_cast<int>(request.tapes.size())) - 1);
  if (request.tapes.empty()) {
    shown = LoopId{};
  }
  timeline.seek(shown, 0_ticks);
  timeline.finishWork();
  timeline.seek(tick.value_or(timeline.extent()));
  timeline.finishWork();
  if (timeline.tick() > 0_ticks && !over(timeline.world())) {
    session.pose();
  }

  PlayView view(context, session, request.label);
  view.toggleWholeView();
  view.update(kLongEnoughToSettle);
  view.arrange();
  view.drawRoom();
  if (marks) {
    marks(timeline, view.camera());
  }
  view.drawInterface();
}

}  // namespace yesterself
