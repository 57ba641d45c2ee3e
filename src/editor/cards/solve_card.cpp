#include "editor/cards/solve_card.hpp"

#include <chrono>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "editor/panels/panels.hpp"
#include "files/wording.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "search/solver.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr std::int64_t kSolverSlice = 2000;
/// Of each frame. Nothing else moves, so this only has to keep Cancel quick.
constexpr std::chrono::milliseconds kSolverShare{30};

class SolveCard : public Screen {
 public:
  SolveCard(Context& context, Blueprint level, SolverReport report)
      : context_(context),
        level_(std::move(level)),
        solver_(level_, level_.blueprint().seed),
        report_(std::move(report)) {}

  std::string_view name() const override { return "solving"; }
  std::string caption() const override { return context_.text("editor.solving"); }
  bool overlay() const override { return true; }

  void update(float seconds) override {
    if (context_.controls.nav.has(Nav::back) || context_.controls.nav.has(Nav::accept) ||
        context_.ui.clicked(cancelButton_)) {
      context_.cue(Cue::back);
      context_.screens.pop();
      if (found()) {
        report_(solver_.solution(), whatIsInTheWay());
      }
      return;
    }
    if (floorInt(elapsed_ + seconds) > floorInt(elapsed_)) {
      hindrance_ = whatIsInTheWay();
    }
    elapsed_ += seconds;
    const auto due = std::chrono::steady_clock::now() + kSolverShare;
    while (solver_.work(kSolverSlice)) {
      if (std::chrono::steady_clock::now() >= due) {
        return;
      }
    }
    context_.screens.pop();
    report_(solver_.solution(), whatIsInTheWay());
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, {560, 284}};
    Rect inside = card_.inside.inset(ui.px(10), 0);
    Rect foot = cutBottom(inside, ui.em(44));
    cancelButton_ = cutRight(foot, ui.em(150));
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Phrasebook& text = context_.text;
    const int loops = solver_.progress().loops;
    drawCard(ui, card_, caption(), text("editor.solving.time", {{"seconds", floorInt(elapsed_)}}));
    Rect inside = card_.inside.inset(ui.px(10), 0);
    drawTextIn(ui.canvas,
               found()
                   ? text("editor.solving.shorter",
                          {{"loops", loopsText(text, static_cast<int>(solver_.solution().size()))}})
                   : text("editor.solving.loops", {{"loops", loopsText(text, loops)}}),
               cutTop(inside, ui.em(30)), {ui.em(18), kUiText});
    drawLoopBars(cutTop(inside, ui.em(34)).inset(0, ui.em(12)), loops);
    drawTextIn(ui.canvas, text("editor.solving.states", {{"count", solver_.progress().states}}),
               cutTop(inside, ui.em(26)), {ui.em(15), kUiMuted});
    drawTextIn(ui.canvas, hindrance_, cutTop(inside, ui.em(26)), {ui.em(15), kUiMuted});
    drawButton(ui,
               {.label = text(found() ? "editor.solving.stop" : "editor.cancel"),
                .focused = true,
                .size = 17},
               cancelButton_);
  }

 private:
  bool found() const { return !solver_.solution().empty(); }

  std::string whatIsInTheWay() const {
    const std::optional<Hindrance> hindrance = found() ? std::nullopt : solver_.hindrance();
    return hindrance ? hindranceText(context_.text, level_, *hindrance) : "";
  }

  /// One for each loop that the level allows: tried, being tried, or still to come.
  void drawLoopBars(Rect area, int trying) const {
    Ui& ui = context_.ui;
    const int count = level_.blueprint().maxLoops;
    const float width = area.w / static_cast<float>(count);
    const float pulse = context_.settings.reducedFlashing ? 1 : 0.75F + std::sin(elapsed_ * 4) / 4;
    for (int loop = 1; loop <= count; ++loop) {
      const Rect bar = cutLeft(area, width).inset(ui.px(2), 0);
      ui.canvas.roundRect(bar, bar.h / 2, loop < trying ? kUiFaint : kUiNight);
      if (loop == trying) {
        ui.canvas.roundRect(bar, bar.h / 2, faded(kUiAccent, pulse));
      }
    }
  }

  Context& context_;
  Level level_;
  Solver solver_;
  SolverReport report_;
  float elapsed_ = 0;
  std::string hindrance_;
  Rect cancelButton_;
  CardLayout card_;
};

}  // namespace

std::string hindranceText(const Phrasebook& text, const Level& level, const Hindrance& hindrance) {
  const auto named = [&](ThingId id) {
    const Thing& thing = level.thing(id);
    return text("editor.solving.thing",
                {{"name", nameOf(thing.kind, text)}, {"tile", tileText(thing.at)}});
  };
  if (!hindrance.barrier) {
    return text("editor.solving.stuck", {{"tile", tileText(hindrance.nearest)}});
  }
  if (!hindrance.source) {
    return text("editor.solving.barred", {{"barrier", named(*hindrance.barrier)}});
  }
  return text("editor.solving.waits",
              {{"barrier", named(*hindrance.barrier)}, {"source", named(*hindrance.source)}});
}

void showSolving(Context& context, Blueprint level, SolverReport report) {
  context.screens.push(std::make_unique<SolveCard>(context, std::move(level), std::move(report)));
}

}  // namespace yesterself
