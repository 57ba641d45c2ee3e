#include "game/menus/title_screen.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "files/file_names.hpp"
#include "files/save_paths.hpp"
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
#include "platform/file_exchange.hpp"
#include "ui/rich_text.hpp"
#include "view/backdrop.hpp"

namespace yesterself {
namespace {

constexpr Colour kLogoGlow = rgb(0x8a5fd8);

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
  TitleScreen(Context& context, const std::filesystem::path& campaign,
              std::function<void()> openEditor)
      : context_(context), campaign_(loadCampaign(campaign)), openEditor_(std::move(openEditor)) {
    resumed();
  }

  std::string_view name() const override { return "title"; }

  void resumed() override {
    const MapLevel* entry = showpiece(campaign_, context_.saves.progress());
    if (entry != nullptr && entry != std::exchange(shown_, entry)) {
      coming_ = demoOf(solutionPathOf(entry->file), entry->level.value);
      // It is nearly always ready in time for the first picture.
      awaitDemo(context_.workShare * 4);
    }
    menu_.setRows(rows());
  }

  void update(float seconds) override {
    age_ += context_.settings.reducedMotion ? 0 : seconds;
    awaitDemo(context_.workShare);
    if (demo_) {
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
    menu_.arrange(ui, cutLeft(column, std::min(column.w, ui.em(270))));
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Rect window = ui.canvas.bounds();
    if (demo_) {
      // The level lies clear of the menu, and its rock runs on beneath it.
      Rect clear = window;
      const float covered = cutLeft(clear, ui.px(40) + ui.em(270)).w;
      Camera camera = panned(wholeView(demo_->level().map(), clear), {covered / 2, ui.px(36)});
      camera.screen = window;
      demo_->draw(context_, camera);
    } else {
      drawBackdrop(ui.canvas, themeNamed(""), {window, age_});
    }
    Rect column = wordsColumn();
    ui.canvas.glow(column.centre() - Vec2{0, ui.px(240)}, ui.px(420), faded(kLogoGlow, 0.34F));
    drawLogo(ui.canvas, cutTop(column, ui.px(170)), age_);
    column = column.inset(ui.px(14), 0);
    drawRichTextIn(ui, context_.text("title.tagline"), cutTop(column, ui.px(40)).inset(ui.px(6), 0),
                   {{ui.em(19), kUiGood}});
    drawRichTextIn(ui,
                   context_.text(context_.controls.device == Device::keyboard ? "title.prompts"
                                                                              : "common.prompts"),
                   cutBottom(column, ui.em(30)).inset(ui.px(6), 0), {{ui.em(15), kUiMuted}});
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

  void awaitDemo(std::chrono::milliseconds budget) {
    if (coming_ && !coming_->workFor(budget)) {
      demo_ = std::move(coming_->result());
      coming_.reset();
    }
  }

  bool begun() const { return !context_.saves.progress().lastPlayed.empty(); }

  std::vector<MenuRow> rows() {
    const auto row = [&](std::string_view key, const char* icon, std::function<void()> choose) {
      return MenuRow{.label = context_.text(key), .choose = std::move(choose), .icon = icon};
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
    if (!begun() && !first.empty() && !first.front().story.empty()) {
      approachLevel(context_, worldMap, {});
    }
  }

  Context& context_;
  WorldMap campaign_;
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
