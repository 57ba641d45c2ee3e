#include "editor/panels/layout.hpp"

#include <array>
#include <cmath>

#include "platform/canvas.hpp"
#include "sim/units.hpp"

namespace yesterself {

EditorLayout::EditorLayout(const Ui& ui, bool anyProblems) {
  const auto whole = [&](float units) { return std::round(ui.px(units)); };
  const Rect all = ui.canvas.bounds();
  toolbar = {0, 0, all.w, whole(62)};
  status = {0, all.h - whole(36), all.w, whole(36)};
  const float top = toolbar.bottom();
  const float height = status.y - top;
  palette = {0, top, whole(196), height};
  side = {all.w - whole(268), top, whole(268), height};
  title = {palette.right(), top, side.x - palette.right(), whole(34)};
  map = {title.x, title.bottom(), title.w, height - title.h};
  const float listed = anyProblems ? whole(176) : std::round(ui.em(76));
  problems = {side.x, status.y - listed, side.w, listed};
  problemsHead = {side.x, problems.y - whole(34), side.w, whole(34)};
  inspectorHead = {side.x, top, side.w, whole(54)};
  inspector = {side.x, inspectorHead.bottom(), side.w, problemsHead.y - inspectorHead.bottom()};
}

const Rect& EditorLayout::of(Zone zone) const {
  return *std::array{&map, &inspector, &problems, &toolbar, &palette}[indexOf(zone)];
}

}  // namespace yesterself
