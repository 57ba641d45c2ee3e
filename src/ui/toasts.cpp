#include "ui/toasts.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostToasts = 3;
constexpr float kToastFade = 0.3F;

float lifeOf(const Toasts::Toast& toast) { return toast.tone == Tone::warning ? 9 : 3; }

}  // namespace

void Toasts::show(std::string text, Tone tone) {
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
  if (toasts_.size() == kMostToasts) {
    toasts_.erase(std::ranges::min_element(toasts_, {}, &Toast::tone));
  }
  toasts_.push_back({std::move(text), tone});
}

void Toasts::update(float seconds) {
  for (Toast& toast : toasts_) {
    toast.age += seconds;
  }
  std::erase_if(toasts_, [](const Toast& toast) { return toast.age >= lifeOf(toast); });
}

bool Toasts::fading() const {
  // From well before the fade, since an idle screen's frames are far apart.
  return std::ranges::any_of(
      toasts_, [](const Toast& toast) { return toast.age > lifeOf(toast) - 2 * kToastFade; });
}

void Toasts::draw(Ui& ui) const {
  const Rect window = ui.canvas.bounds();
  const float size = ui.em(16);
  const float padding = ui.px(12);
  const float widest = window.w * 0.62F;
  float y = padding;
  for (const Toast& toast : toasts_) {
    const float opacity = std::min(1.0F, (lifeOf(toast) - toast.age) / kToastFade);
    const std::size_t lines = wrapText(ui.canvas, toast.text, size, widest).size();
    const float width = lines > 1 ? widest : textWidth(ui.canvas, toast.text, size) + 1;
    const float height = lineHeight(size) * static_cast<float>(std::min<std::size_t>(lines, 4)) + 1;
    const Rect words{window.centre().x - width / 2 + size, y + padding, width, height};
    const Rect card{words.x - size * 2.8F, y, width + size * 4, height + 2 * padding};
    const bool warning = toast.tone == Tone::warning;
    const Vec2 badge{card.x + size * 1.5F, card.centre().y};
    drawPanel(ui, card, opacity);
    ui.canvas.disc(badge, size * 0.66F, faded(warning ? kUiWarning : kUiGood, opacity));
    drawText(ui.canvas, warning ? "!" : "i", badge, {size, kUiPanel, Align::centre});
    drawParagraph(ui.canvas, toast.text, words, {size, faded(kUiText, opacity)});
    y = card.bottom() + padding / 2;
  }
}

}  // namespace yesterself
