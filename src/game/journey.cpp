#include "game/journey.hpp"

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "files/share_code.hpp"
#include "game/archive.hpp"
#include "game/menus/pause_screen.hpp"
#include "game/menus/results_screen.hpp"
#include "game/menus/story_screen.hpp"
#include "game/play_request.hpp"
#include "game/sharing.hpp"

namespace yesterself {
namespace {

/// One stay in a level. The callbacks of its screens share it.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  Visit(Context& context, std::shared_ptr<const WorldMap> worldMap, MapPlace id, MapLevel entry)
      : context_(context), worldMap_(std::move(worldMap)), id_(id), entry_(std::move(entry)) {}

  void play(std::vector<Tape> tapes) {
    const auto self = shared_from_this();
    context_.screens.push(playScreen(
        context_,
        {.level = *entry_.level.value,
         .label = entry_.label,
         .file =
             pack().campaign || isShareCode(entry_.file) ? std::filesystem::path() : entry_.file,
         .tapes = std::move(tapes),
         .onWin = [self](const Attempt& attempt) { self->won(attempt); },
         .afterWin = [self] { self->showResults(); },
         .onPause = [self](std::function<void()> restart) { self->pause(std::move(restart)); },
         .onLeave =
             [self](const Attempt& left) { keepLoops(self->context_, self->entry_, left); }}));
  }

 private:
  const MapPack& pack() const { return (*worldMap_)[id_.pack]; }
  bool onMap() const { return !entry_.key.empty(); }
  LevelProgress& record() { return onMap() ? context_.progress.levels[entry_.key] : ownRecord_; }

  /// The author may have changed it since it was opened.
  void reload() {
    if (MapLevel fresh = loadMapLevel(entry_.file, pack().theme); fresh.level.value) {
      entry_.name = std::move(fresh.name);
      entry_.level = std::move(fresh.level);
    }
  }

  void watch(const Attempt& attempt) {
    context_.screens.push(playScreen(
        context_,
        {.level = attempt.level, .label = entry_.label, .tapes = attempt.tapes, .watching = true}));
  }

  void watchSolution() {
    const Loaded<Attempt> solution = solutionOf(entry_);
    if (!solution.value) {
      context_.report(context_.text("common.cannot_open"), solution.problems);
      return;
    }
    watch(*solution.value);
    record().solutionSeen = true;
    context_.keepProgress();
  }

  void pause(std::function<void()> restart) {
    reload();
    PauseOffer offer{.entry = entry_, .record = record(), .onMap = onMap()};
    offer.restart = std::move(restart);
    if (hasSolution(entry_)) {
      offer.watchSolution = [self = shared_from_this()] { self->watchSolution(); };
    }
    context_.screens.push(pauseScreen(context_, std::move(offer)));
  }

  void won(const Attempt& attempt) {
    win_ = attempt;
    formerBest_ = record().best;
    keepWin(context_, entry_, attempt, recordWin(record(), scoreOf(attempt)));
  }

  void showResults() {
    const auto self = shared_from_this();
    reload();
    Results results{.heading = headingOf(entry_),
                    .score = scoreOf(win_),
                    .formerBest = formerBest_,
                    .goals = goalsOf(entry_)};
    const auto leaving = [self](std::function<void()> then) {
      return [self, then = std::move(then)] {
        self->context_.screens.pop(2);
        then();
      };
    };
    const Phrasebook& text = context_.text;
    if (endsPack() || nextLevel(*worldMap_, id_, context_.progress)) {
      results.choices.push_back({.label = text(endsPack() ? "results.go_on" : "results.next"),
                                 .choose = leaving([self] { self->goOn(); }),
                                 .icon = "ui/menu-play"});
    }
    results.choices.insert(
        results.choices.end(),
        {{.label = text("results.again"),
          .choose = leaving([self] { self->play({}); }),
          .icon = "ui/menu-restart"},
         {.label = text("results.edit"),
          .choose = [self] { self->context_.screens.pop(); },
          .icon = "ui/menu-editor"},
         {.label = text("results.watch"),
          .choose = [self] { self->watch(self->win_); },
          .icon = "ui/menu-watch"},
         {.label = text("share.copy"),
          .choose =
              [self] { copyLink(self->context_, replayCode(self->win_.level, self->win_.tapes)); },
          .icon = "editor/copy_link"},
         {.label = text(onMap() ? "screen.map" : "pause.leave"),
          .choose = leaving([] {}),
          .icon = onMap() ? "ui/menu-map" : "ui/menu-leave"}});
    context_.screens.push(resultsScreen(context_, std::move(results)));
  }

  bool endsCampaign() const {
    const std::size_t next = id_.pack + 1;
    return pack().campaign && (next == worldMap_->size() || !(*worldMap_)[next].campaign);
  }

  bool endsPack() const {
    return id_.level + 1 == pack().levels.size() && (!pack().ending.empty() || endsCampaign());
  }

  void goOn() {
    const auto approachNext = [self = shared_from_this()] {
      if (const auto next = nextLevel(*self->worldMap_, self->id_, self->context_.progress)) {
        approachLevel(self->context_, self->worldMap_, *next);
      }
    };
    if (!endsPack()) {
      approachNext();
    } else if (endsCampaign()) {
      context_.screens.push(endingScreen(context_, *worldMap_, pack()));
    } else {
      context_.screens.push(storyScreen(
          context_, {.theme = pack().theme, .heading = pack().name, .text = pack().ending},
          approachNext));
    }
  }

  Context& context_;
  std::shared_ptr<const WorldMap> worldMap_;
  MapPlace id_;
  MapLevel entry_;
  LevelProgress ownRecord_;  ///< Of a level that is on no map.
  Attempt win_;
  std::optional<Score> formerBest_;
};

}  // namespace

void enterLevel(Context& context, const std::shared_ptr<const WorldMap>& worldMap, MapPlace id) {
  const MapPack& pack = (*worldMap)[id.pack];
  MapLevel entry = pack.levels[id.level];
  entry.level = loadMapLevel(entry.file, pack.theme).level;
  if (!entry.level.value) {
    context.report(context.text("common.cannot_open"), entry.level.problems);
    return;
  }
  if (!entry.key.empty() && std::exchange(context.progress.lastPlayed, entry.key) != entry.key) {
    context.keepProgress();
  }
  std::vector<Tape> tapes = keptLoops(context, entry);
  std::make_shared<Visit>(context, worldMap, id, std::move(entry))->play(std::move(tapes));
}

void approachLevel(Context& context, const std::shared_ptr<const WorldMap>& worldMap, MapPlace id) {
  const MapPack& pack = (*worldMap)[id.pack];
  const MapLevel& entry = pack.levels[id.level];
  if (entry.story.empty()) {
    enterLevel(context, worldMap, id);
    return;
  }
  const int par = entry.level.value ? entry.level.value->par.value_or(1) : 1;
  context.screens.push(storyScreen(
      context,
      {.theme = pack.theme, .heading = headingOf(entry), .text = entry.story, .company = par - 1},
      [&context, worldMap, id] { enterLevel(context, worldMap, id); }));
}

}  // namespace yesterself
