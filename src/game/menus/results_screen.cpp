#include "game/menus/results_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "files/sentences.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "timeline/explanation.hpp"
#include "view/icons.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr float kMedalBeat = 0.35F;  // Seconds from one medal to the next.

class ResultsScreen : public CardScreen {
 public:
  ResultsScreen(Context& context, Results results)
      : context_(context), results_(std::move(results)) {
    menu_.setRows(results_.choices);
  }

  std::string_view name() const override { return "results"; }
  bool idle() const override { return age_ > kMedalBeat * (kMedals.size() + 1); }

  void update(float seconds) override {
    for (const Medal medal : kMedals) {
      if (sinceStruck(medal) < 0 && sinceStruck(medal) + seconds >= 0 && earned(medal)) {
        context_.cue(Cue::medal);
      }
    }
    age_ += seconds;
    if (wantsBack(context_)) {
      results_.choices.back().choose();
    } else {
      menu_.update(context_.ui);
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, {900, 520}};
    awardsArea_ = card_.inside;
    selvesArea_ = cutRight(awardsArea_, awardsArea_.w * 0.34F);
    cutRight(awardsArea_, ui.px(24));
    menu_.arrange(ui, cutBottom(selvesArea_, std::min(selvesArea_.h, menu_.height(ui))));
  }

  void draw() const override {
    Ui& ui = context_.ui;
    drawCard(ui, card_, context_.text("screen.results"), results_.heading);
    menu_.draw(ui);
    drawSelves(selvesArea_.inset(ui.px(10), ui.px(14)));
    Rect inside = awardsArea_;
    drawTextIn(ui.canvas, verdict(), cutBottom(inside, ui.em(44)).inset(ui.px(10), 0),
               {ui.em(17), isBest() ? kUiAccent : kUiMuted, Align::centre});
    const auto offered =
        std::ranges::count_if(kMedals, [&](Medal medal) { return offers(results_.goals, medal); });
    const float width = inside.w / static_cast<float>(offered);
    for (int medal = 0; medal < offered; ++medal) {
      drawAward(kMedals[medal], cutLeft(inside, width).inset(ui.px(5), 0));
    }
    drawFooter(context_, context_.text("common.prompts"));
  }

 private:
  bool earned(Medal medal) const { return earns(results_.score, results_.goals, medal); }
  bool isBest() const { return !results_.formerBest || results_.score < *results_.formerBest; }
  float sinceStruck(Medal medal) const {
    return age_ - kMedalBeat * static_cast<float>(indexOf(medal) + 1);
  }

  std::string verdict() const {
    const Phrasebook& text = context_.text;
    if (!isBest()) {
      return text("results.best", {{"score", scoreText(text, *results_.formerBest)}});
    }
    if (results_.score.loops < results_.goals.par.value_or(0)) {
      return text("results.under_par");
    }
    return text(results_.formerBest ? "results.new_best" : "results.first");
  }

  /// A medal's title, what was done, and what it asks for.
  std::array<std::string, 3> captions(Medal medal) const {
    const Phrasebook& text = context_.text;
    const Score& score = results_.score;
    // Such a level may come before the player has heard of loops or par.
    const bool oneTrip = score.loops == 1 && results_.goals.par == 1;
    if (medal == Medal::par && oneTrip) {
      return {text("medal.par"), text("results.one_trip"), text("results.fewest")};
    }
    if (medal == Medal::par) {
      return {text("medal.par"), loopsText(text, score.loops),
              text("results.par", {{"par", *results_.goals.par}})};
    }
    if (medal == Medal::swift) {
      return {text("medal.swift"), clockText(score.time),
              text(oneTrip ? "results.target_alone" : "results.target",
                   {{"time", clockText(*results_.goals.time)}})};
    }
    const std::string rest = !results_.goals.par    ? scoreText(text, score)
                             : !results_.goals.time ? clockText(score.time)
                                                    : text("results.all_home");
    return {text("medal.core"), text("results.recovered"), rest};
  }

  void drawAward(Medal medal, const Rect& area) const {
    Ui& ui = context_.ui;
    const float since = sinceStruck(medal);
    const bool shown = earned(medal) && since >= 0;
    const float fresh =
        context_.settings.reducedMotion ? 0 : std::max(0.0F, 1 - since / kMedalBeat);
    ui.canvas.roundRect(area, ui.px(12), shown ? kUiRaised : faded(kUiNight, 0.55F));
    Rect column = area.inset(ui.px(10), ui.px(14));
    const auto [title, done, asked] = captions(medal);
    drawTextIn(ui.canvas, title, cutTop(column, ui.em(26)),
               {ui.em(16), shown ? kUiText : kUiMuted, Align::centre});
    drawTextIn(ui.canvas, asked, cutBottom(column, ui.em(26)),
               {ui.em(15), kUiMuted, Align::centre});
    drawTextIn(ui.canvas, done, cutBottom(column, ui.em(38)), {ui.em(26), kUiText, Align::centre});
    const Rect box = rectAround(column.centre(), std::min({ui.px(104), column.w, column.h}));
    if (shown) {
      ui.canvas.glow(box.centre(), box.w * 0.8F, faded(kLiveShell, 0.22F));
      ui.canvas.ring(box.centre(), box.w * (0.8F - 0.3F * fresh), ui.px(3), faded(kGold, fresh));
    }
    drawMedal(ui.canvas, medal, box, shown, shown ? 1 + 0.25F * fresh * fresh : 1);
  }

  /// Everyone who took part, on a ledge.
  void drawSelves(Rect area) const {
    Ui& ui = context_.ui;
    const int count = results_.score.loops;
    const Rect ledge = cutBottom(area, ui.px(5));
    const float side = std::min(ui.px(76), area.h);
    if (side < ui.px(24)) {
      return;
    }
    const float stride = std::min(side * 0.85F, (area.w - side) / static_cast<float>(count));
    ui.canvas.roundRect(ledge, ledge.h / 2, kUiLine);
    for (int self = 0; self < count; ++self) {
      const float x = ledge.centre().x + stride * static_cast<float>(2 * self + 1 - count) / 2;
      drawRobotIcon(ui.canvas, static_cast<SelfId>(self),
                    self + 1 == count ? SelfKind::live : SelfKind::past,
                    {x - side / 2, ledge.y - side, side, side}, 1);
    }
  }

  Context& context_;
  Results results_;
  Menu menu_{48};
  float age_ = 0;
  CardLayout card_;
  Rect awardsArea_;
  Rect selvesArea_;
};

}  // namespace

std::unique_ptr<Screen> resultsScreen(Context& context, Results results) {
  return std::make_unique<ResultsScreen>(context, std::move(results));
}

}  // namespace yesterself
