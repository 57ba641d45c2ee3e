#include "editor/trials.hpp"

#include <string>
#include <utility>

#include "editor/cards/solve_card.hpp"
#include "editor/command.hpp"
#include "editor/model/review.hpp"
#include "files/replay/replay_edits.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/play_request.hpp"
#include "game/waiting.hpp"
#include "verdict/test_faults.hpp"

namespace yesterself {

SolverVerdict verdictOn(int loops, std::optional<int> par, const Phrasebook& text) {
  const auto say = [&](std::string_view key) {
    return text(key,
                {{"loops", loopsText(text, loops)}, {"count", loops}, {"par", par.value_or(0)}});
  };
  if (!par) {
    return {say("editor.solved"), say("editor.solved.no_par")};
  }
  if (loops < *par) {
    return {say("editor.solved.beats_par"), say("editor.solved.beats_par.text"), Cue::warning};
  }
  return {say("editor.solved"),
          say(loops == *par ? "editor.solved.at_par" : "editor.solved.over_par")};
}

void Trials::update() {
  if (const LevelDraft& draft = bench_.document().draft(); !bench_.gesture() && checked_ != draft) {
    checked_ = draft;
    check_ = verdictOnDraft(draft);
    // The old problems stay until there are new ones, so that the list does not jump.
    verdict_.solution = SolutionState::checking;
  }
  if (check_ && !check_->workFor(context_.workShare)) {
    verdict_ = std::move(check_->result());
    check_.reset();
  }
}

void Trials::play() {
  context_.screens.push(playScreen(
      context_, {.level = bench_.level(), .label = wayBack(), .onWin = [this](const Attempt& win) {
                   waiting_ = [this, tapes = win.tapes] { offerWin(tapes); };
                 }}));
}

void Trials::solve() {
  showSolving(context_, bench_.level(), [this](const auto& tapes, const std::string& hindrance) {
    const Phrasebook& text = context_.text;
    if (tapes.empty()) {
      context_.ask(
          text("editor.unsolved"),
          text("editor.unsolved.text",
               {{"loops", loopsText(text, bench_.level().maxLoops)}, {"hindrance", hindrance}}),
          {{text("common.ok")}});
    } else {
      offerFound(tapes);
    }
  });
}

void Trials::watchSolution() {
  const Companion* solution = bench_.document().draft().solution();
  if (solution == nullptr) {
    context_.cue(Cue::refuse);
    context_.toasts.show(context_.text("editor.solution.none"));
    return;
  }
  const Loaded<Replay> replay = parseReplay(solution->text, "solution", bench_.level());
  if (!replay.value) {
    context_.report(context_.text("common.cannot_open"), replay.problems);
    return;
  }
  whenDone(context_, verdictOnSolution(*replay.value),
           [this, level = replay.value->level](const Verdict& verdict) {
             Blueprint played = level;
             played.rules = verdict.rules;
             watch(std::move(played), tapesUpToFailure(verdict.compiled));
           });
}

bool Trials::followUp() {
  const std::function<void()> offer = std::exchange(waiting_, {});
  if (offer) {
    offer();
  }
  return offer != nullptr;
}

void Trials::watch(Blueprint level, std::vector<Tape> tapes) {
  context_.screens.push(playScreen(context_, {.level = std::move(level),
                                              .label = wayBack(),
                                              .tapes = std::move(tapes),
                                              .watching = true}));
}

void Trials::offerWin(const std::vector<Tape>& tapes) {
  const Phrasebook& text = context_.text;
  const int loops = static_cast<int>(tapes.size());
  const bool replaces = verdict_.solution == SolutionState::wins;
  context_.ask(text("editor.won", {{"loops", loopsText(text, loops)}}),
               text(replaces ? "editor.won.again" : "editor.won.text",
                    {{"par", loops}, {"old", loopsText(text, verdict_.loops)}}),
               {{text("editor.keep"), [this, tapes] { keep(tapes); }}, {text("editor.not_now")}});
}

void Trials::offerFound(const std::vector<Tape>& tapes) {
  const Phrasebook& text = context_.text;
  const int loops = static_cast<int>(tapes.size());
  const SolverVerdict verdict = verdictOn(loops, bench_.level().par, text);
  const auto watchFirst = [this, tapes] {
    waiting_ = [this, tapes] { offerFound(tapes); };
    watch(bench_.level(), tapes);
  };
  context_.cue(verdict.cue);
  context_.ask(verdict.title, verdict.text,
               {{text("editor.solved.watch"), watchFirst},
                {text("editor.keep"), [this, tapes] { keep(tapes); }},
                {text("editor.close")}});
}

void Trials::keep(const std::vector<Tape>& tapes) {
  const auto replace = [this, tapes] {
    bench_.replace(withSolution(bench_.document().draft(), tapes));
    context_.cue(Cue::medal);
  };
  const Companion* old = bench_.document().draft().solution();
  if (old == nullptr || !isHandWritten(old->text)) {
    replace();
    return;
  }
  const Phrasebook& text = context_.text;
  context_.ask(text("editor.plan"), text("editor.plan.text"),
               {{text("editor.plan.keep")}, {text("editor.plan.replace"), replace}});
}

std::string Trials::wayBack() const {
  return context_.text("editor.way_back",
                       {{"key", shortcutOf(EditorCommand::play, context_.controls)}});
}

}  // namespace yesterself
