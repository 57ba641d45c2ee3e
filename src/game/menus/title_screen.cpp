#include "game/menus/title_screen.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "files/disk/file_names.hpp"
#include "files/saves/save_paths.hpp"
#include "game/attempt.hpp"
#include "game/journey.hpp"
#include "game/map/map_screen.hpp"
#include "game/menus/credits_screen.hpp"
#include "game/menus/demo.hpp"
#include "game/menus/logo.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/menus/replays_screen.hpp"
#include "game/menus/settings_screen.hpp"
#include "game/sharing.hpp"
#include "game/standing.hpp"
#include "game/town/street.hpp"
#include "game/town/stroller.hpp"
#include "game/waiting.hpp"
#include "platform/system/file_exchange.hpp"
#include "platform/system/late_data.hpp"
#include "ui/rich_text.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

// The town and a level being played take turns. Each of these is in seconds.
constexpr float kTownSeconds = 20;
constexpr float kTitleRound = 42;
constexpr float kTitleFade = 0.5F;

/// The furthest level won, so that nothing is given away; or else the first, which is no puzzle.
const MapLevel* showpiece(const WorldMap& campaign, const Progress& progress) {
  const MapLevel* chosen = nullptr;
  for (const MapPack& pack : campaign) {
    for (const MapLevel& entry : pack.levels) {
      if (entry.level.value && (chosen == nullptr || bestOf(entry, progress)) &&
          hasSolution(entry)) {
        chosen = &entry;
      }
    }
  }
  return chosen;
}

/// Null if the solution cannot be read.
Sliced<std::unique_ptr<Demo>> demoOf(std::filesystem::path solution,
                                     std::optional<Blueprint> level) {
  const Loaded<Attempt> attempt = co_await loadAttempt(solution, level);
  if (!attempt.value) {
    co_return nullptr;
  }
  co_return co_await Demo::of(*attempt.value);
}

class TitleScreen : public Screen {
 public:
  TitleScreen(Context& context, std::filesystem::path campaign, std::function<void()> openEditor)
      : context_(context), unread_(std::move(campaign)), openEditor_(std::move(openEditor)) {
    resumed();
  }

  std::string_view name() const override { return "title"; }

  void resumed() override {
    menu_.setRows(rows());
    if (dataIsComing()) {
      return;
    }
    readCampaign();
    const MapLevel* entry = showpiece(campaign_, context_.saves.progress());
    if (entry != nullptr && entry != std::exchange(shown_, entry)) {
      coming_ = demoOf(solutionPathOf(entry->file), entry->level.value);
      // It is nearly always ready in time for the first picture.
      awaitDemo(context_.workShare * 4);
    }
    town_ = Town(campaign_, context_.saves.progress());
    here_ = campaign_.empty() ? 0 : currentLevel(campaign_, context_.saves.progress()).pack;
    age_ = 0;
  }

  void update(float seconds) override {
    if (!town_ && !dataIsComing()) {
      resumed();
      veil_ = 1;
    }
    veil_ = std::max(0.0F, veil_ - seconds / kTitleFade);
    age_ += context_.settings.reducedMotion ? 0 : seconds;
    awaitDemo(context_.workShare);
    if (town_) {
      town_->advance(context_.settings.reducedMotion ? 0 : seconds);
    }
    if (demo_ && cycleOf(age_ / kTitleRound) * kTitleRound > kTownSeconds) {
      demo_->advance(seconds);
    }
    playMenuMusic(context_, "");
    menu_.update(context_.ui);
    openPastedLink(context_);
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    Rect column = wordsColumn().inset(ui.px(14), 0);
    cutTop(column, ui.px(170 + 40 + 34));
    cutBottom(column, ui.em(30));
    menu_.setRows(rows());
    menu_.arrange(ui, cutLeft(column, std::min(column.w, ui.em(270))));
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Rect window = ui.canvas.bounds();
    Rect clear = window;
    const float covered = cutLeft(clear, ui.px(40) + ui.em(270)).w;
    const float turn = demo_ ? cycleOf(age_ / kTitleRound) * kTitleRound : 0;
    if (!town_) {
      ui.canvas.fill(window, kUiNight);
    } else if (turn > kTownSeconds) {
      // The level lies clear of the menu, and its rock runs on beneath it.
      Camera camera = panned(wholeView(demo_->level().map(), clear), {covered / 2, ui.px(36)});
      camera.screen = window;
      demo_->draw(context_, camera);
    } else {
      drawHomeTown(*town_, covered);
    }
    ui.canvas.fill(window, faded(kUiNight, veil_));
    if (demo_ && age_ > 1) {
      const float fromCut = std::min({turn, std::abs(turn - kTownSeconds), kTitleRound - turn});
      ui.canvas.fill(window, faded(kUiNight, 1 - fromCut / kTitleFade));
    }
    Rect column = wordsColumn();
    const Rect sheet{column.x, column.y + ui.px(232), ui.em(270) + ui.px(28),
                     menu_.height(ui) + ui.px(24)};
    ui.canvas.roundRect(intersection(sheet, {column.x, column.y, column.w, column.h - ui.em(30)}),
                        ui.px(22), faded(kUiNight, 0.8F));
    drawLogo(ui.canvas, cutTop(column, ui.px(170)), age_);
    column = column.inset(ui.px(14), 0);
    drawRichTextIn(ui, context_.text("title.tagline"), cutTop(column, ui.px(40)).inset(ui.px(6), 0),
                   {{ui.em(19), kUiGood}});
    Rect prompts = cutBottom(column, ui.em(30)).inset(ui.px(6), 0);
    prompts.w = window.w - 2 * prompts.x;
    drawRichTextIn(ui,
                   context_.text(context_.controls.device == Device::keyboard ? "title.prompts"
                                                                              : "common.prompts"),
                   prompts, {{ui.em(15), kUiMuted}});
    menu_.draw(ui);
  }

 private:
  /// Of the logo, the tagline, the menu and the prompts.
  Rect wordsColumn() const {
    const Ui& ui = context_.ui;
    Rect window = ui.canvas.bounds();
    const Rect side = cutLeft(window, ui.px(520));
    return rectAround(side.centre(), side.w - ui.px(70), ui.px(660));
  }

  /// The district that the player has come to, with the Clock clear of the menu.
  void drawHomeTown(const Town& town, float covered) const {
    Canvas& canvas = context_.canvas;
    Rect stage = canvas.bounds();
    cutBottom(stage, context_.ui.px(52));
    const float start = town.middleOf(here_) - kPlotWidth * kPlotsInDistrict / 2;
    Framing framing = wideFraming(town, stage, start);
    framing.x += (stage.w / 2 - covered) / framing.scale - kPlotWidth / 2;
    framing.hill.x =
        std::min((covered + stage.w) / 2 + 50 * framing.scale, stage.w - 200 * framing.scale);
    framing.scale = framing.hillScale = std::round(framing.scale * 1.12F * kPlotWidth) / kPlotWidth;
    drawTown(canvas, town, framing);
    const Pen street = framing.streetPen(canvas);
    for (std::size_t level = 0; level < town.districts[here_].houses; ++level) {
      const float x = town.xOf({here_, level});
      if (town.plotAt(x).awake == 0) {
        drawWaitingCore(street, x, age_);
      }
    }
    const Stroller robot(start + kPlotWidth * 1.05F);
    RobotPose pose = robot.pose();
    pose.seconds += age_;
    pose.gaze = {0.6F, -0.8F};
    robot.draw(street, pose);
  }

  void readCampaign() {
    if (unread_) {
      campaign_ = loadCampaign(*unread_);
      unread_.reset();
    }
  }

  void awaitDemo(std::chrono::milliseconds budget) {
    if (coming_ && !coming_->workFor(budget)) {
      demo_ = std::move(coming_->result());
      coming_.reset();
    }
  }

  bool begun() const { return !context_.saves.progress().lastPlayed.empty(); }

  std::vector<MenuRow> rows() {
    const auto row = [&](std::string_view key, const char* icon, std::function<void()> choose) {
      const auto whenReady = [this, choose = std::move(choose)] {
        whenDataIsHere(context_, choose);
      };
      return MenuRow{.label = context_.text(key), .choose = whenReady, .icon = icon};
    };
    const auto opening = [this](std::unique_ptr<Screen> (*screen)(Context&)) {
      return [this, screen] { context_.screens.push(screen(context_)); };
    };
    return {row(begun() ? "title.continue" : "title.play", "ui/menu-play", [this] { play(); }),
            row("screen.replays", "ui/menu-replays", opening(replaysScreen)),
            row("title.editor", "ui/menu-editor", openEditor_),
            row("screen.settings", "ui/menu-settings", opening(settingsScreen)),
            row("screen.credits", "ui/menu-credits", opening(creditsScreen)),
            // A page is left by closing its tab.
            exchangesFiles()
                ? row("title.open", "editor/open", [this] { askWhatToOpen(); })
                : row("title.quit", "ui/menu-leave", [this] { context_.screens.quit(); })};
  }

  void askWhatToOpen() {
    const Phrasebook& text = context_.text;
    context_.ask(text("title.open"), text("title.open.text"),
                 {{text("title.open.file"), [] { chooseFile(); }},
                  {text("title.open.folder"), [] { chooseFolder(); }},
                  {text("common.back")}});
  }

  void play() {
    readCampaign();
    const auto worldMap = std::make_shared<WorldMap>(campaign_);
    if (const auto folder = context_.saves.path(kOwnLevelsFolder)) {
      std::ranges::move(loadOwnLevels(*folder, context_.text("map.own")),
                        std::back_inserter(*worldMap));
    }
    if (const auto folder = context_.saves.path(kPacksFolder)) {
      std::ranges::move(loadInstalledPacks(*folder), std::back_inserter(*worldMap));
    }
    if (worldMap->empty()) {
      context_.toasts.show(context_.text("map.no_levels"), Tone::warning);
      return;
    }
    context_.screens.push(mapScreen(context_, worldMap));
    // A newcomer starts with the story. Either way, the next press opens a level.
    const std::vector<MapLevel>& first = worldMap->front().levels;
    if (!begun() && !first.empty() &&
        (!worldMap->front().opening.empty() || !first.front().story.empty())) {
      approachLevel(context_, worldMap, {});
    }
  }

  Context& context_;
  std::optional<std::filesystem::path> unread_;  ///< The campaign's folder, until it has come.
  float veil_ = 0;                               ///< Over a town that came after the menu.
  WorldMap campaign_;
  std::optional<Town> town_;
  std::size_t here_ = 0;  ///< The district that is shown.
  std::function<void()> openEditor_;
  const MapLevel* shown_ = nullptr;
  std::optional<Sliced<std::unique_ptr<Demo>>> coming_;
  std::unique_ptr<Demo> demo_;
  Menu menu_{54};
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> titleScreen(Context& context, const std::filesystem::path& campaign,
                                    std::function<void()> openEditor) {
  return std::make_unique<TitleScreen>(context, campaign, std::move(openEditor));
}

}  // namespace yesterself
