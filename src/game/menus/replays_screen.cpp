#include "game/menus/replays_screen.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/replay/replay_file.hpp"
#include "files/saves/save_paths.hpp"
#include "game/attempt.hpp"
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
  bool read = false;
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

/// The newest first, and as yet with only what their names tell.
std::vector<SavedWin> winsSavedIn(const std::filesystem::path& folder) {
  const auto files = listFolder(folder).value.value_or(std::vector<std::filesystem::path>{});
  std::vector<SavedWin> wins;
  for (const std::filesystem::path& file : files) {
    if (file.extension() == ".json") {
      const std::string fileName = pathText(file.filename());
      wins.push_back({file, fileName, dateInName(fileName)});
    }
  }
  std::ranges::reverse(wins);
  return wins;
}

void readHeading(SavedWin& win) {
  win.read = true;
  if (const std::optional<Replay> replay = loadReplay(win.file).value) {
    win.name = replay->level.name.empty() ? win.name : replay->level.name;
    win.loops = static_cast<int>(replay->loops.size());
  }
}

/// Empty if the replay cannot be read.
struct WinPreview {
  std::unique_ptr<Demo> demo;
  Score score;
};

Sliced<WinPreview> previewOfWin(std::filesystem::path file) {
  Sliced<Loaded<Attempt>> running = loadAttempt(std::move(file));
  const Loaded<Attempt> attempt = co_await running;
  WinPreview preview;
  if (attempt.value) {
    preview.score = scoreOf(*attempt.value);
    preview.demo = co_await Demo::of(*attempt.value);
  }
  co_return preview;
}

class ReplaysScreen : public CardScreen {
 public:
  explicit ReplaysScreen(Context& context) : context_(context) {
    if (const auto folder = context.saves.path(kWinsFolder)) {
      where_ = context.text("replays.where", {{"folder", pathText(*folder)}});
      wins_ = winsSavedIn(*folder);
    }
    readHeadings();
  }

  std::string_view name() const override { return "replays"; }
  bool idle() const override { return wins_.empty() || (allRead_ && !coming_ && !demo_); }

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
    if (!allRead_) {
      readHeadings();
    }
    previewFocus();
    if (demo_) {
      demo_->advance(seconds);
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, wins_.empty() ? Vec2{560, 200} : Vec2{1120, 600}};
    Rect inside = card_.inside;
    cutBottom(inside, ui.em(22) + ui.px(14));
    previewArea_ = cutRight(inside, inside.w * 0.56F);
    Rect buttons = cutBottom(previewArea_, ui.em(40));
    deleteButton_ = cutRight(buttons, (buttons.w - ui.px(12)) / 2);
    watchButton_ = cutLeft(buttons, deleteButton_.w);
    cutRight(inside, ui.px(20));
    menu_.arrange(ui, inside);
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Phrasebook& text = context_.text;
    Rect inside = card_.inside.inset(ui.px(10), 0);
    if (wins_.empty()) {
      drawCard(ui, card_, text("screen.replays"));
      drawParagraph(ui.canvas, text("replays.empty"), inside, {ui.em(19), kUiMuted});
      drawFooter(context_, {});
      return;
    }
    drawCard(ui, card_, text("screen.replays"),
             text("common.share",
                  {{"count", static_cast<int>(menu_.focus()) + 1}, {"total", std::ssize(wins_)}}));
    drawParagraph(ui.canvas, where_, cutBottom(inside, ui.em(22)), {ui.em(14), kUiMuted});
    drawPreview(previewArea_);
    menu_.draw(ui);
    drawFooter(context_, text("replays.prompts"));
  }

 private:
  const SavedWin& chosen() const { return wins_[menu_.focus()]; }

  void listWins() {
    std::vector<MenuRow> rows;
    rows.reserve(wins_.size());
    for (const SavedWin& win : wins_) {
      rows.push_back({.label = context_.text.authored(win.name),
                      .choose = [this] { watch(); },
                      .value = win.loops > 0 ? loopsText(context_.text, win.loops) : ""});
    }
    menu_.setRows(std::move(rows));
  }

  /// Those near the focus first, since they are the ones in view.
  void readHeadings() {
    constexpr std::size_t kRowsInView = 16;
    const auto nearFocus =
        static_cast<std::ptrdiff_t>(menu_.focus() - std::min(menu_.focus(), kRowsInView));
    auto next = wins_.begin() + nearFocus;
    sliceFor(context_.workShare, [&] {
      next = std::ranges::find(next, wins_.end(), false, &SavedWin::read);
      if (next == wins_.end()) {
        next = std::ranges::find(wins_, false, &SavedWin::read);
      }
      allRead_ = next == wins_.end();
      if (!allRead_) {
        readHeading(*next);
      }
      return !allRead_;
    });
    listWins();
  }

  void previewFocus() {
    if (std::exchange(previewed_, chosen().file) != chosen().file) {
      coming_ = previewOfWin(previewed_);
      demo_.reset();
      summary_ = context_.text("screen.waiting");
    }
    if (coming_ && !coming_->workFor(context_.workShare)) {
      demo_ = std::move(coming_->result().demo);
      summary_ = demo_ ? scoreText(context_.text, coming_->result().score)
                       : context_.text("common.cannot_open");
      coming_.reset();
    }
  }

  void drawPreview(Rect area) const {
    Ui& ui = context_.ui;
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

  void watch() { watchWhenReady(context_, chosen().file); }

  void askToDelete() {
    const Phrasebook& text = context_.text;
    context_.ask(text("replays.delete_question"),
                 text("replays.delete_text", {{"name", text.authored(chosen().name)}}),
                 {{text("replays.delete"), [this] { deleteChosen(); }}, {text("replays.keep")}});
  }

  void deleteChosen() {
    context_.saves.post([file = chosen().file](const std::filesystem::path& /*folder*/) {
      return removeFile(file);
    });
    wins_.erase(wins_.begin() + static_cast<std::ptrdiff_t>(menu_.focus()));
    demo_.reset();
    listWins();
  }

  Context& context_;
  std::string where_;
  std::vector<SavedWin> wins_;
  Menu menu_{42};
  std::filesystem::path previewed_;
  bool allRead_ = false;
  std::optional<Sliced<WinPreview>> coming_;
  std::unique_ptr<Demo> demo_;
  std::string summary_;
  Rect watchButton_;
  Rect deleteButton_;
  CardLayout card_;
  Rect previewArea_;
};

}  // namespace

std::unique_ptr<Screen> replaysScreen(Context& context) {
  return std::make_unique<ReplaysScreen>(context);
}

}  // namespace yesterself
