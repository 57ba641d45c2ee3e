#include "game/play/guidance/notice_card.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "game/play/guidance/quiet_spot.hpp"
#include "game/play/wording.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

/// In tiles: how far the view may scroll before a card looks for a new place.
constexpr float kCardDrift = 4;

struct CardPart {
  std::string_view text;
  TextStyle style;
  bool plain = false;
};

std::array<CardPart, 3> partsOf(const Ui& ui, const Notice& notice, NoticeCard::Body body) {
  const bool plain = body == NoticeCard::Body::plain;
  return {
      {{notice.heading, {ui.em(19), notice.colour, Align::centre}},
       {notice.body, {ui.em(plain ? 14 : 16), kUiText, plain ? Align::left : Align::centre}, plain},
       {notice.keys, {ui.em(15), kUiMuted, Align::centre}}}};
}

Vec2 noticePadding(const Ui& ui) { return {ui.px(16), ui.px(9)}; }

Vec2 measurePart(Ui& ui, const CardPart& part, float width) {
  if (part.text.empty()) {
    return {};
  }
  if (part.plain) {
    Vec2 size;
    for (const std::string& line : wrapText(ui.canvas, part.text, part.style.size, width)) {
      size = {std::max(size.x, textWidth(ui.canvas, line, part.style.size)),
              size.y + lineHeight(part.style.size)};
    }
    return size;
  }
  return measureRichText(ui, part.text, width, withSymbols(ui.canvas, part.style));
}

/// A dotted line from the card's rim to a little short of `target`.
void drawLeader(Ui& ui, const Rect& card, Vec2 target, float clearance) {
  const Vec2 from{std::clamp(target.x, card.x + ui.px(14), card.right() - ui.px(14)),
                  std::clamp(target.y, card.y, card.bottom())};
  const float length = lengthOf(target - from);
  const float pitch = ui.px(8);
  for (int dot = 1; static_cast<float>(dot) * pitch < length - clearance; ++dot) {
    ui.canvas.disc(mix(from, target, static_cast<float>(dot) * pitch / length), ui.px(1.4F),
                   faded(kUiText, 0.5F));
  }
}

}  // namespace

bool NoticeCard::fits(const Notice& notice, const Camera& camera, Vec2 size,
                      const Rect& live) const {
  return placed_ && placed_->notice == notice && placed_->area.size() == size &&
         placed_->camera.screen == camera.screen && placed_->camera.tileSize == camera.tileSize &&
         lengthOf(placed_->camera.centre - camera.centre) < kCardDrift &&
         (placed_->overLiveSelf || intersection(placed_->area, live).empty());
}

void NoticeCard::arrange(Ui& ui, const Notice& notice, Body body, const Timeline& timeline,
                         const Camera& camera, const PlayLayout& layout) {
  const Rect bounds = layout.notices.inset(ui.px(8), ui.px(4));
  const Vec2 padding = noticePadding(ui);
  const float gap = ui.px(4);
  const bool plain = body == Body::plain;
  const float widest = std::min(ui.em(notice.pointed || !notice.marked.empty() ? 420
                                      : plain                                  ? 860
                                                                               : 600),
                                bounds.w - 2 * padding.x);
  const auto parts = partsOf(ui, notice, body);
  Vec2 size{0, -gap};
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const Vec2 needed = measurePart(ui, parts[part], widest);
    heights_[part] = needed.y;
    size = {std::max(size.x, needed.x + 2), size.y + (needed.y > 0 ? needed.y + gap : 0)};
  }
  // What is too tall for the window shrinks.
  const float squeeze = std::min(1.0F, (bounds.h - 2 * padding.y) / size.y);
  size = Vec2{size.x, size.y * squeeze} + padding * 2;
  for (float& height : heights_) {
    height *= squeeze;
  }
  gap_ = gap * squeeze;
  body_ = body;

  const Rect live = camera.toScreen(boxOf(timeline.world().live().body));
  const Vec2 near = notice.near ? camera.toScreen(*notice.near) : bounds.at(0.5F, 0.3F);
  if (!fits(notice, camera, size, live)) {
    const Rect area = quietSpot(timeline.level(), timeline.world(), camera, bounds, size,
                                near - Vec2{0, camera.tileSize * 2});
    placed_ = {notice, camera, area, !intersection(area, live).empty()};
  }
}

void NoticeCard::draw(Ui& ui, const Camera& camera) const {
  if (!placed_) {
    return;
  }
  const Notice& notice = placed_->notice;
  const Rect& area = placed_->area;
  if (notice.pointed && notice.near) {
    drawLeader(ui, area, camera.toScreen(*notice.near), camera.tileSize * 0.6F);
  }
  for (const Point point : notice.marked) {
    const Vec2 target = camera.toScreen(point);
    drawLeader(ui, area, target, camera.tileSize * 0.9F);
    ui.canvas.ring(target, camera.tileSize * 0.85F, ui.px(6), faded(kUiNight, 0.6F));
    ui.canvas.ring(target, camera.tileSize * 0.85F, ui.px(3), notice.colour);
  }
  drawPanel(ui, area, 0.94F);
  ui.canvas.outline(area, ui.px(14), ui.px(1.5F), notice.colour);
  Rect box = area.inset(noticePadding(ui).x, noticePadding(ui).y);
  const auto parts = partsOf(ui, notice, body_);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const CardPart& part = parts[index];
    if (part.text.empty()) {
      continue;
    }
    box.h = heights_[index] + 1;
    if (part.plain) {
      drawParagraph(ui.canvas, part.text, box, part.style);
    } else {
      drawRichText(ui, part.text, box, withSymbols(ui.canvas, part.style));
    }
    box.y += heights_[index] + gap_;
  }
}

}  // namespace yesterself
