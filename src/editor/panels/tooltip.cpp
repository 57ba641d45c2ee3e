#include "editor/panels/tooltip.hpp"

#include <algorithm>

#include "platform/canvas.hpp"
#include "platform/text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {

void drawTooltip(Ui& ui, const Hotspot& hotspot, const Rect& area, const EditorLayout& layout) {
  const float size = ui.em(13);
  const float margin = ui.px(12);
  const float width = ui.em(250);
  const float head = ui.em(26);
  const auto lines = static_cast<float>(wrapText(ui.canvas, hotspot.help, size, width).size());
  Rect card = rectAround(area.centre(), width + 2 * margin,
                         head + lines * lineHeight(size) + 1.75F * margin);
  const Rect room = rectBetween(layout.title.corner(), layout.map.at(1, 1)).inset(margin / 2);
  card.x = std::max(std::min(card.x, room.right() - card.w), room.x);
  card.y = std::max(std::min(card.y, room.bottom() - card.h), room.y);
  drawPanel(ui, card);

  Rect line{card.x + margin, card.y + margin * 0.6F, width, head};
  if (!hotspot.shortcut.empty()) {
    line.w -= keyCapWidth(ui, hotspot.shortcut, size);
    drawKeyCap(ui, hotspot.shortcut, line.at(1, 0.5F), size);
  }
  drawTextIn(ui.canvas, hotspot.name, line, {ui.em(15), kUiAccent});
  drawParagraph(ui.canvas, hotspot.help,
                {line.x, line.bottom(), width, card.bottom() - line.bottom()}, {size, kUiText});
}

}  // namespace yesterself
