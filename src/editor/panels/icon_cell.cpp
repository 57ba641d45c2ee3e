#include "editor/panels/icon_cell.hpp"

#include <algorithm>
#include <utility>

#include "platform/canvas.hpp"
#include "platform/text.hpp"

namespace yesterself {

std::function<void(const Rect&, bool)> iconCellDrawer(Ui& ui, IconCell cell) {
  return [&ui, cell = std::move(cell)](const Rect& area, bool lit) {
    const float radius = ui.px(8);
    Colour ink = cell.chosen ? kUiAccent : cell.enabled ? kUiText : kUiFaint;
    if (cell.prominent) {
      ui.canvas.roundRect(area, radius, lit ? mix(kUiAccent, kWhite, 0.3F) : kUiAccent);
      ink = kUiNight;
    } else if (cell.chosen || (lit && cell.enabled)) {
      ui.canvas.roundRect(area, radius, kUiRaised);
    }
    if (cell.chosen) {
      ui.canvas.outline(area, radius, ui.px(1.5F), kUiAccent);
    }
    cell.icon(rectAround(area.at(0.5F, 0.37F), area.h * 0.56F), ink);
    // The cell does not grow with the text size, so its label hardly can.
    const float size = std::min(ui.em(12), ui.px(13));
    drawTextIn(ui.canvas, cell.label, rectBetween(area.at(0.03F, 0.66F), area.at(0.97F, 0.96F)),
               {size, ink == kUiText && !lit ? kUiMuted : ink, Align::centre});
  };
}

}  // namespace yesterself
