#include "game/journey.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/share/share_code.hpp"
#include "game/attempt.hpp"
#include "game/film.hpp"
#include "game/launch.hpp"
#include "game/menus/pause_screen.hpp"
#include "game/menus/results_screen.hpp"
#include "game/play_request.hpp"
#include "game/saves/inheritance.hpp"
#include "game/sharing.hpp"
#include "game/standing.hpp"
#include "game/story/ending_screen.hpp"
#include "game/story/scene_screen.hpp"
#include "game/waiting.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

/// The author may have changed the level since the map was made. Returns why it cannot be played.
Problems followFile(PlayerFolder& saves, WorldMap& worldMap, MapPlace id) {
  MapPack& pack = worldMap[id.pack];
  const std::string before = pack.levels[id.level].key.text;
  Problems problems = reloadMapLevel(pack.levels[id.level]);
  if (pack.levels[id.level].key.text != before) {
    inheritScores(saves, pack);
  }
  return problems;
}

/// The campaign shows each tool when it is first needed. Any other level shows all.
Schooling schoolingAt(const WorldMap& worldMap, MapPlace place, const Progress& progress) {
  Schooling schooling;
  if (!worldMap[place.pack].campaign()) {
    return schooling;
  }
  Syllabus syllabus;
  for (const MapPack& pack : worldMap) {
    for (const MapLevel& entry : pack.levels) {
      if (!pack.campaign() || !entry.level.value) {
        continue;
      }
      const bool won = bestOf(entry, progress).has_value();
      syllabus.meet(*entry.level.value, won);
      if (won || &entry == &worldMap[place.pack].levels[place.level]) {
        schooling = syllabus.schooling();
      }
    }
  }
  return schooling;
}

/// One stay in a level. The callbacks of its screens share it.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  Visit(Context& context, std::shared_ptr<WorldMap> worldMap, MapPlace id)
      : context_(context), worldMap_(std::move(worldMap)), id_(id) {}

  /// With the loops that were left in it.
  void begin() {
    if (!onMap()) {
      play(*entry().level.value, {});
      return;
    }
    context_.saves.notePlayed(entry().key.text);
    const KeptLoops kept = loopsLeftIn(context_.saves, pack(), entry());
    Loaded<std::vector<Tape>> tapes{std::nullopt, kept.loops.problems};
    if (kept.loops.value) {
      tapes = tapesOf(*kept.loops.value, pathFromText(kept.key));
    }
    Blueprint level = *entry().level.value;
    if (tapes.value) {
      loopsKey_ = kept.key;
      level.rules = kept.loops.value->level.rules;  // Under others they might not stand.
    } else if (!tapes.problems.empty()) {
      context_.toasts.show(
          context_.text("saves.loops_lost", {{"problem", describe(tapes.problems.back())}}),
          Tone::warning);
    }
    play(std::move(level), tapes.value.value_or(std::vector<Tape>{}));
  }

 private:
  const MapPack& pack() const { return (*worldMap_)[id_.pack]; }
  MapLevel& entry() const { return (*worldMap_)[id_.pack].levels[id_.level]; }
  bool onMap() const { return !entry().key.text.empty(); }
  /// The play screen follows the level's file, so its puzzle may be newer than the map's.
  std::string keyOf(const Attempt& attempt) const {
    return keyWith(entry().key, attempt.level).text;
  }

  LevelProgress record(const std::string& key) const {
    return onMap() ? recordOf(context_.saves.progress(), key) : ownRecord_;
  }

  void note(const std::string& key, LevelProgress news) {
    merge(news, blankRecordOf(entry()));
    if (onMap()) {
      context_.saves.note(key, news);
    } else {
      merge(ownRecord_, news);
    }
  }

  void play(Blueprint level, std::vector<Tape> tapes) {
    const auto self = shared_from_this();
    context_.screens.push(playScreen(
        context_,
        {.level = std::move(level),
         .label = entry().label,
         .file = pack().campaign() || isShareCode(entry().file) ? std::filesystem::path()
                                                                : entry().file,
         .tapes = std::move(tapes),
         .schooling = schoolingAt(*worldMap_, id_, context_.saves.progress()),
         .onWin = [self](const Attempt& attempt) { self->won(attempt); },
         .afterWin = [self] { self->awaitResults(); },
         .onPause = [self](std::function<void()> restart) { self->pause(std::move(restart)); },
         .onLoops = [self](const Attempt& attempt) { self->keepLoops(attempt); },
         .takeHint = [self] { return std::exchange(self->hintAsked_, {}); }}));
  }

  void keepLoops(const Attempt& attempt) {
    if (!onMap()) {
      return;
    }
    const std::string key = keyOf(attempt);
    const bool none = std::ranges::all_of(attempt.tapes, &Tape::empty);
    context_.saves.keepLoops(key, none ? Replay{} : replayOf(attempt));
    if (!none && !pack().campaign()) {
      note(key, {});  // By which the loops are found, should the level be renamed or changed.
    }
    if (const std::string former = std::exchange(loopsKey_, key);
        !former.empty() && former != key) {
      context_.saves.keepLoops(former, {});
    }
  }

  void watch(const Attempt& attempt, Roles tour = {}) {
    watchLoops(context_, {.level = attempt.level,
                          .label = entry().label,
                          .tapes = attempt.tapes,
                          .tour = std::move(tour),
                          .schooling = schoolingAt(*worldMap_, id_, context_.saves.progress())});
  }

  void tour(const Attempt& solution) {
    whenDone(context_, rolesIn(solution.level, solution.tapes),
             [self = shared_from_this(), solution](const Roles& roles) {
               self->watch(solution, roles);
             });
  }

  void askForHint(int number) {
    note(entry().key.text, {.hintsSeen = number});
    lastHint_ = number;
    hintAsked_ = entry().level.value->hints[number - 1];
  }

  void watchSolution() {
    whenDone(context_, loadAttempt(solutionPathOf(entry().file), entry().level.value),
             [self = shared_from_this()](const Loaded<Attempt>& solution) {
               if (!solution.value) {
                 self->context_.report(self->context_.text("common.cannot_open"),
                                       solution.problems);
                 return;
               }
               self->tour(*solution.value);
               self->note(self->entry().key.text, {.solutionSeen = true});
             });
  }

  void pause(std::function<void()> restart) {
    const auto self = shared_from_this();
    followFile(context_.saves, *worldMap_, id_);
    PauseOffer offer{.entry = entry(),
                     .record = [self] { return self->record(self->entry().key.text); },
                     .lastHint = lastHint_,
                     .showHint = [self](int number) { self->askForHint(number); },
                     .onMap = onMap(),
                     .restart = std::move(restart)};
    if (hasSolution(entry())) {
      offer.watchSolution = [self] { self->watchSolution(); };
    }
    context_.screens.push(pauseScreen(context_, std::move(offer)));
  }

  void won(const Attempt& attempt) {
    followFile(context_.saves, *worldMap_, id_);
    const std::string key = keyOf(attempt);
    win_ = attempt;
    formerBest_ = record(key).best;
    note(key, {.best = scoreOf(attempt)});
    const bool best = record(key).best != formerBest_;
    context_.saves.keepWin(pathText(entry().file.stem()), replayOf(attempt), best ? key : "");
    keepLoops({.level = attempt.level});
  }

  void awaitResults() {
    workThen(
        context_, [goals = entry().goals] { return goals->work(); },
        [self = shared_from_this()] { self->showResults(); });
  }

  void showResults() {
    const auto self = shared_from_this();
    Results results{.heading = headingOf(context_.text, entry()),
                    .score = scoreOf(win_),
                    .formerBest = formerBest_,
                    .goals = goalsOf(entry())};
    const auto leaving = [self](std::function<void()> then) {
      return [self, then = std::move(then)] {
        self->context_.screens.pop(2);
        then();
      };
    };
    const Phrasebook& text = context_.text;
    const bool next = !endsPack() && nextLevel(*worldMap_, id_, context_.saves.progress());
    if (next || endsPack() || !sceneAfterWin().empty()) {
      results.choices.push_back({.label = text(next ? "results.next" : "results.go_on"),
                                 .choose = leaving([self] { self->goOn(true); }),
                                 .icon = "ui/menu-play"});
    }
    results.choices.insert(
        results.choices.end(),
        {{.label = text("results.again"),
          .choose = leaving([self] { self->play(*self->entry().level.value, {}); }),
          .icon = "ui/menu-restart"},
         {.label = text("results.edit"),
          .choose = [self] { self->context_.screens.pop(); },
          .icon = "ui/menu-editor"},
         {.label = text("results.watch"),
          .choose = [self] { self->watch(self->win_); },
          .icon = "ui/menu-watch"},
         {.label = text("results.gif"),
          .choose = [self] { saveFilm(self->context_, self->win_); },
          .icon = "ui/menu-replays"},
         {.label = text("share.copy"),
          .choose =
              [self] { copyLink(self->context_, replayCode(self->win_.level, self->win_.tapes)); },
          .icon = "editor/copy_link"},
         {.label = text(onMap() ? "screen.map" : "pause.leave"),
          .choose = leaving([self] { self->leave(); }),
          .icon = onMap() ? "ui/menu-map" : "ui/menu-leave"}});
    context_.screens.push(resultsScreen(context_, std::move(results)));
  }

  bool endsCampaign() const { return lastWorld(*worldMap_) == id_.pack; }

  bool endsPack() const {
    return id_.level + 1 == pack().levels.size() && (!pack().closing.empty() || endsCampaign());
  }

  /// The first win of a level wakes its house, and a pack's last level closes its story.
  StoryScene sceneAfterWin() const {
    StoryScene scene;
    if (!formerBest_ && !entry().afterword.empty()) {
      scene.push_back({StorySight::waking, entry().afterword});
    }
    if (endsPack()) {
      scene.insert(scene.end(), pack().closing.begin(), pack().closing.end());
    }
    return scene;
  }

  /// Nobody misses a pack's closing, or the ending, by going to the map.
  void leave() {
    if (endsPack() && !formerBest_) {
      goOn(false);
    }
  }

  void goOn(bool toNextLevel) {
    showScene(context_, *worldMap_, id_, sceneAfterWin(), [self = shared_from_this(), toNextLevel] {
      Context& context = self->context_;
      if (self->endsPack() && self->endsCampaign()) {
        context.screens.push(endingScreen(context, *self->worldMap_));
      } else if (const auto next = nextLevel(*self->worldMap_, self->id_, context.saves.progress());
                 next && toNextLevel) {
        approachLevel(context, self->worldMap_, *next);
      }
    });
  }

  Context& context_;
  std::shared_ptr<WorldMap> worldMap_;
  MapPlace id_;
  std::string loopsKey_;     ///< Under which its loops were last kept.
  LevelProgress ownRecord_;  ///< Of a level that is on no map.
  int lastHint_ = 0;
  std::string hintAsked_;  ///< Until the play screen takes it.
  Attempt win_;
  std::optional<Score> formerBest_;
};

}  // namespace

void enterLevel(Context& context, const std::shared_ptr<WorldMap>& worldMap, MapPlace id) {
  if (const Problems problems = followFile(context.saves, *worldMap, id); !problems.empty()) {
    context.report(context.text("common.cannot_open"), problems);
    return;
  }
  context.meetPack((*worldMap)[id.pack].levels[id.level].file.parent_path());
  std::make_shared<Visit>(context, worldMap, id)->begin();
}

void approachLevel(Context& context, const std::shared_ptr<WorldMap>& worldMap, MapPlace id) {
  const MapPack& pack = (*worldMap)[id.pack];
  const bool opens = id.level == 0 ||
                     (beginsAct(*worldMap, id.pack) && isUnvisited(pack, context.saves.progress()));
  StoryScene scene = opens ? pack.opening : StoryScene{};
  if (const std::string& story = pack.levels[id.level].story; !story.empty()) {
    scene.push_back({StorySight::arriving, story});
  }
  showScene(context, *worldMap, id, std::move(scene),
            [&context, worldMap, id] { enterLevel(context, worldMap, id); });
}

}  // namespace yesterself
