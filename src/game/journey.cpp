#include "game/journey.hpp"

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "game/archive.hpp"
#include "game/menus/pause_screen.hpp"
#include "game/menus/results_screen.hpp"
#include "game/menus/story_screen.hpp"
#include "game/play_request.hpp"

namespace yesterself {
namespace {

/// One stay in a level. The callbacks of its screens share it.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  Visit(Context& context, std::shared_ptr<const Atlas> atlas, SiteId id, Site site)
      : context_(context), atlas_(std::move(atlas)), id_(id), site_(std::move(site)) {}

  void play(std::vector<Tape> tapes) {
    const auto self = shared_from_this();
    context_.screens.push(playScreen(
        context_,
        {.level = *site_.level.value,
         .label = site_.label,
         .file = region().campaign ? std::filesystem::path() : site_.file,
         .tapes = std::move(tapes),
         .onWin = [self](const Attempt& attempt) { self->won(attempt); },
         .afterWin = [self] { self->showResults(); },
         .onPause = [self](std::function<void()> restart) { self->pause(std::move(restart)); },
         .onLeave =
             [self](const Attempt& left) { keepLoops(self->context_, self->site_, left); }}));
  }

 private:
  const Region& region() const { return (*atlas_)[id_.region]; }
  bool onMap() const { return !site_.key.empty(); }
  LevelProgress& record() { return onMap() ? context_.progress.levels[site_.key] : ownRecord_; }

  /// The author may have changed it since it was opened.
  void reload() {
    if (Site fresh = loadSite(site_.file, region().theme); fresh.level.value) {
      site_.name = std::move(fresh.name);
      site_.level = std::move(fresh.level);
    }
  }

  void watch(const Attempt& attempt) {
    context_.screens.push(playScreen(
        context_,
        {.level = attempt.level, .label = site_.label, .tapes = attempt.tapes, .watching = true}));
  }

  void watchSolution() {
    const Loaded<Attempt> solution = solutionOf(site_);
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
    PauseOffer offer{.site = site_, .record = record(), .onMap = onMap()};
    offer.restart = std::move(restart);
    if (hasSolution(site_)) {
      offer.watchSolution = [self = shared_from_this()] { self->watchSolution(); };
    }
    context_.screens.push(pauseScreen(context_, std::move(offer)));
  }

  void won(const Attempt& attempt) {
    win_ = attempt;
    formerBest_ = record().best;
    keepWin(context_, site_, attempt, recordWin(record(), scoreOf(attempt)));
  }

  void showResults() {
    const auto self = shared_from_this();
    reload();
    Results results{.heading = headingOf(site_),
                    .score = scoreOf(win_),
                    .formerBest = formerBest_,
                    .goals = goalsOf(site_)};
    const auto leaving = [self](std::function<void()> then) {
      return [self, then = std::move(then)] {
        self->context_.screens.pop(2);
        then();
      };
    };
    const Phrasebook& text = context_.text;
    if (endsRegion() || nextSite(*atlas_, id_, context_.progress)) {
      results.choices.push_back({.label = text(endsRegion() ? "results.go_on" : "results.next"),
                                 .choose = leaving([self] { self->goOn(); }),
                                 .icon = "ui/menu-play"});
    }
    results.choices.insert(results.choices.end(),
                           {{.label = text("results.again"),
                             .choose = leaving([self] { self->play({}); }),
                             .icon = "ui/menu-restart"},
                            {.label = text("results.edit"),
                             .choose = [self] { self->context_.screens.pop(); },
                             .icon = "ui/menu-editor"},
                            {.label = text("results.watch"),
                             .choose = [self] { self->watch(self->win_); },
                             .icon = "ui/menu-watch"},
                            {.label = text(onMap() ? "screen.map" : "pause.leave"),
                             .choose = leaving([] {}),
                             .icon = onMap() ? "ui/menu-map" : "ui/menu-leave"}});
    context_.screens.push(resultsScreen(context_, std::move(results)));
  }

  bool endsCampaign() const {
    const std::size_t next = id_.region + 1;
    return region().campaign && (next == atlas_->size() || !(*atlas_)[next].campaign);
  }

  bool endsRegion() const {
    return id_.site + 1 == region().sites.size() && (!region().ending.empty() || endsCampaign());
  }

  void goOn() {
    const auto approachNext = [self = shared_from_this()] {
      if (const auto next = nextSite(*self->atlas_, self->id_, self->context_.progress)) {
        approachSite(self->context_, self->atlas_, *next);
      }
    };
    if (!endsRegion()) {
      approachNext();
    } else if (endsCampaign()) {
      context_.screens.push(endingScreen(context_, *atlas_, region()));
    } else {
      context_.screens.push(storyScreen(
          context_, {.theme = region().theme, .heading = region().name, .text = region().ending},
          approachNext));
    }
  }

  Context& context_;
  std::shared_ptr<const Atlas> atlas_;
  SiteId id_;
  Site site_;
  LevelProgress ownRecord_;  ///< Of a level that is on no map.
  Attempt win_;
  std::optional<Score> formerBest_;
};

}  // namespace

void enterSite(Context& context, const std::shared_ptr<const Atlas>& atlas, SiteId id) {
  const Region& region = (*atlas)[id.region];
  Site site = region.sites[id.site];
  site.level = loadSite(site.file, region.theme).level;
  if (!site.level.value) {
    context.report(context.text("common.cannot_open"), site.level.problems);
    return;
  }
  if (!site.key.empty() && std::exchange(context.progress.lastPlayed, site.key) != site.key) {
    context.keepProgress();
  }
  std::vector<Tape> tapes = keptLoops(context, site);
  std::make_shared<Visit>(context, atlas, id, std::move(site))->play(std::move(tapes));
}

void approachSite(Context& context, const std::shared_ptr<const Atlas>& atlas, SiteId id) {
  const Region& region = (*atlas)[id.region];
  const Site& site = region.sites[id.site];
  if (site.story.empty()) {
    enterSite(context, atlas, id);
    return;
  }
  const int par = site.level.value ? site.level.value->par.value_or(1) : 1;
  context.screens.push(storyScreen(
      context,
      {.theme = region.theme, .heading = headingOf(site), .text = site.story, .company = par - 1},
      [&context, atlas, id] { enterSite(context, atlas, id); }));
}

}  // namespace yesterself
