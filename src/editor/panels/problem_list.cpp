#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "editor/model/flaw_wording.hpp"
#include "editor/panels/panels.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/canvas.hpp"
#include "platform/text.hpp"

namespace yesterself {
namespace {

/// The rest come into the list as these are mended.
constexpr std::size_t kMostProblemsListed = 50;

struct CheckRow {
  std::string text;
  std::string_view icon;
  Colour colour;
};

/// Adds a row below `y`, and moves that on.
Hotspot& addCheckRow(Hotspots& hotspots, const PanelSubject& subject, CheckRow row, float& y) {
  Ui& ui = subject.context.ui;
  const Rect panel = subject.layout.problems.inset(ui.px(8), 0);
  const float size = ui.em(13);
  const float indent = ui.px(32);
  const float width = panel.w - indent - ui.px(6);
  const auto lines = static_cast<float>(wrapText(ui.canvas, row.text, size, width).size());
  const Rect area{panel.x, y, panel.w, lines * lineHeight(size) + ui.px(12)};
  y = area.bottom();
  const auto draw = [=, &ui, row = std::move(row)](const Rect& box, bool lit) {
    if (lit) {
      ui.canvas.roundRect(box, ui.px(8), kUiRaised);
    }
    const float top = box.y + ui.px(6);
    ui.canvas.sprite(row.icon,
                     rectAround({box.x + indent / 2, top + lineHeight(size) / 2}, ui.px(17)),
                     row.colour);
    drawParagraph(ui.canvas, row.text, {box.x + indent, top, width, box.h}, {size, kUiText});
  };
  return hotspots.emplace_back(Hotspot{.zone = Zone::problems, .area = area, .draw = draw});
}

CheckRow solutionRow(const PanelSubject& subject) {
  const auto say = [&](std::string_view key) {
    const Phrasebook& text = subject.context.text;
    return text(key, {{"loops", loopsText(text, subject.verdict.loops)}});
  };
  switch (subject.verdict.solution) {
    case SolutionState::checking:
      return {say("editor.solution.checking"), "editor/play", kUiMuted};
    case SolutionState::wins:
      return {say("editor.solution.wins"), "editor/tick", kUiGood};
    case SolutionState::untried:
      return {say("editor.solution.untried"), "editor/play", kUiMuted};
    case SolutionState::broken:
      return {say("editor.solution.broken"), "editor/warning", kUiWarning};
    case SolutionState::none:
      break;
  }
  return {say("editor.solution.none"), "editor/play", kUiMuted};
}

/// Its tooltip has what `check` prints, which is more exact.
Hotspot& addProblemRow(Hotspots& hotspots, const PanelSubject& subject, const Problem& problem,
                       float& y) {
  const Phrasebook& text = subject.context.text;
  const bool error = problem.severity == Severity::error;
  Hotspot& row =
      addCheckRow(hotspots, subject,
                  {flawText(text, subject.review.level.blueprint(), problem),
                   error ? "editor/error" : "editor/warning", error ? kUiWarning : kUiAccent},
                  y);
  row.name = text("editor.flaw_details");
  row.help = describe(problem);
  return row;
}

std::span<const Problem> listed(const Problems& problems) {
  return std::span(problems).first(std::min(problems.size(), kMostProblemsListed));
}

void showProblem(const PanelSubject& subject, const Problem& problem) {
  Workbench& bench = subject.bench;
  bench.select(problem.thing ? std::vector{*problem.thing} : std::vector<ThingId>{});
  if (problem.thing) {
    bench.choose(Tool::select);
    subject.reveal(bench.level().things[indexOf(*problem.thing)].at);
  } else if (problem.tile) {
    subject.reveal(*problem.tile);
  }
}

}  // namespace

void addProblemList(Hotspots& hotspots, const PanelSubject& subject) {
  float y = subject.layout.problems.y;
  for (const Problem& problem : listed(subject.review.problems)) {
    Hotspot& row = addProblemRow(hotspots, subject, problem, y);
    row.activate = [&subject, problem] { showProblem(subject, problem); };
    row.returnsToMap = true;
  }
  Hotspot& row = addCheckRow(hotspots, subject, solutionRow(subject), y);
  const bool kept = subject.bench.document().draft().solution() != nullptr;
  auto draw = std::move(row.draw);
  row = commandHotspot(subject, kept ? EditorCommand::watch : EditorCommand::play, Zone::problems,
                       row.area);
  row.draw = std::move(draw);
  for (const Problem& problem : listed(subject.verdict.problems)) {
    // It can be chosen, so that the keys can scroll to it.
    addProblemRow(hotspots, subject, problem, y).activate = [] {};
  }
}

}  // namespace yesterself
