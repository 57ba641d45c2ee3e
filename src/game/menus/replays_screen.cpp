#include "game/menus/replays_screen.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include "files/disk.hpp"
#include "files/replay_file.hpp"
#include "game/archive.hpp"
#include "game/launch.hpp"
#include "game/menus/demo.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

struct SavedWin {
  std::filesystem::path file;
  std::string name;
  std::string date;
  int loops = 0;  ///< None if it cannot be read.
};

/// A file's name begins with the day and the time of its win.
std::string dateInName(const std::string& name) {
  constexpr std::string_view kShape = "0000-00-00-0000";
  const auto fits = [](char shape, char c) {
    return shape == '0' ? c >= '0' && c <= '9' : c == shape;
  };
  if (!std::ranges::equal(kShape, name.substr(0, kShape.size()), fits)) {
    return {};
  }
  return name.substr(0, 10) + "  " + name.substr(11, 2) + ":" + name.substr(13, 2);
}

std::vector<SavedWin> winsSavedIn(const std::filesystem::path& folder) {
  const auto files = listFolder(folder).value.value_or(std::vector<std::filesystem::path>{});
  std::vector<SavedWin> wins;
  for (const std::filesystem::path& file : files) {
    if (file.extension() == ".json") {
      const std::string fileName = pathText(file.filename());
      const std::optional<Replay> replay = loadReplay(file).value;
      const bool named = replay && !replay->level.name.empty();
      wins.push_back({file, named ? replay->level.name : fileName, dateInName(fileName),
                      replay ? static_cast<int>(replay->loops.size()) : 0});
    }
  }
  std::ranges::reverse(wins);
  return wins;
}

class ReplaysScreen : public CardScreen {
 public:
  explicit ReplaysScreen(Context& context) : context_(context) {
    if (const auto folder = winsFolder(context)) {
      where_ = context.text("replays.where", {{"folder", pathText(*folder)}});
      wins_ = winsSavedIn(*folder);
    }
    listWins();
  }

  std::string_view name() const override { return "replays"; }
  bool idle() const override { return !demo_; }

  void update(float seconds) override {
    if (popOnBack(context_) || wins_.empty()) {
      return;
    }
    Ui& ui = context_.ui;
    if (ui.controls.nav.has(Nav::remove) || ui.clicked(deleteButton_)) {
      askToDelete();
    } else if (ui.clicked(watchButton_)) {
      watch();
    } else {
      menu_.update(ui);
    }
    previewFocus();
    if (demo_) {
      demo_->advance(seconds);
    }
  }

  void draw() override {
    Ui& ui = context_.ui;
    const Phrasebook& text = context_.text;
    if (wins_.empty()) {
      const Rect inside = drawCard(ui, {560, 200}, text("screen.replays"));
      drawParagraph(ui.canvas, text("replays.empty"), inside.inset(ui.px(10), 0),
                    {ui.em(19), kUiMuted});
      drawFooter(context_, {});
      return;
    }
    Rect inside = drawCard(ui, {1120, 600}, text("screen.replays"),
                           text("common.share", {{"count", static_cast<int>(menu_.focus()) + 1},
                                                 {"total", std::ssize(wins_)}}));
    drawParagraph(ui.canvas, where_, cutBottom(inside, ui.em(22)).inset(ui.px(10), 0),
                  {ui.em(14), kUiMuted});
    cutBottom(inside, ui.px(14));
    drawPreview(cutRight(inside, inside.w * 0.63F));
    cutRight(inside, ui.px(20));
    menu_.draw(ui, inside);
    drawFooter(context_, text("replays.prompts"));
  }

 private:
  const SavedWin& chosen() const { return wins_[menu_.focus()]; }

  void listWins() {
    std::vector<MenuRow> rows;
    rows.reserve(wins_.size());
    for (const SavedWin& win : wins_) {
      rows.push_back({.label = win.name,
                      .choose = [this] { watch(); },
                      .value = win.loops > 0 ? loopsText(context_.text, win.loops) : ""});
    }
    menu_.setRows(std::move(rows));
    previewFocus();
  }

  void previewFocus() {
    const std::filesystem::path file = wins_.empty() ? std::filesystem::path() : chosen().file;
    if (std::exchange(previewed_, file) == file) {
      return;
    }
    demo_.reset();
    Loaded<Attempt> attempt = loadAttempt(file);
    if (attempt.value) {
      summary_ = scoreText(context_.text, scoreOf(*attempt.value));
      demo_.emplace(std::move(*attempt.value));
    } else {
      summary_ = context_.text("common.cannot_open");
    }
  }

  void drawPreview(Rect area) {
    Ui& ui = context_.ui;
    Rect buttons = cutBottom(area, ui.em(40));
    deleteButton_ = cutRight(buttons, (buttons.w - ui.px(12)) / 2);
    watchButton_ = cutLeft(buttons, deleteButton_.w);
    drawButton(ui, {.label = context_.text("replays.watch"), .cap = ui.prompt("accept")},
               watchButton_);
    drawButton(ui, {.label = context_.text("replays.delete"), .cap = ui.prompt("remove")},
               deleteButton_);
    Rect caption = cutBottom(area, ui.em(52)).inset(ui.px(4), 0);
    drawTextIn(ui.canvas, chosen().date, cutRight(caption, caption.w / 2),
               {ui.em(16), kUiMuted, Align::right});
    drawTextIn(ui.canvas, summary_, caption, {ui.em(20), kUiText});
    ui.canvas.roundRect(area, ui.px(6), kUiNight);
    if (demo_) {
      demo_->draw(context_, wholeView(demo_->level().map(), area.inset(ui.px(4), ui.px(4))));
    }
  }

  void watch() {
    if (const Problems problems = openToWatch(context_, chosen().file); hasErrors(problems)) {
      context_.report(context_.text("common.cannot_open"), problems);
    }
  }

  void askToDelete() {
    const Phrasebook& text = context_.text;
    context_.ask(text("replays.delete_question"),
                 text("replays.delete_text", {{"name", chosen().name}}),
                 {{text("replays.delete"), [this] { deleteChosen(); }}, {text("replays.keep")}});
  }

  void deleteChosen() {
    std::error_code error;
    std::filesystem::remove(chosen().file, error);
    if (error) {
      context_.toasts.show(pathText(chosen().file) + ": " + error.message(), Tone::warning);
      return;
    }
    wins_.erase(wins_.begin() + static_cast<std::ptrdiff_t>(menu_.focus()));
    listWins();
  }

  Context& context_;
  std::string where_;
  std::vector<SavedWin> wins_;
  Menu menu_{42};
  std::filesystem::path previewed_;
  std::optional<Demo> demo_;
  std::string summary_;
  Rect watchButton_;
  Rect deleteButton_;
};

}  // namespace

std::unique_ptr<Screen> replaysScreen(Context& context) {
  return std::make_unique<ReplaysScreen>(context);
}

}  // namespace yesterself
