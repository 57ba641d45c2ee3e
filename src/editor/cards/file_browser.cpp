#include "editor/cards/file_browser.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "editor/cards/text_prompt.hpp"
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"
#include "files/saves/save_paths.hpp"
#include "game/menus/menu_parts.hpp"
#include "platform/system/file_exchange.hpp"
#include "platform/system/paths.hpp"
#include "platform/text.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

class FileBrowser : public CardScreen {
 public:
  using Path = std::filesystem::path;

  FileBrowser(Context& context, const Path& folder, std::function<void(const Path&)> choose)
      : context_(context), choose_(std::move(choose)) {
    enter(folder);
  }

  std::string_view name() const override { return "browser"; }
  std::string caption() const override { return context_.text("editor.open"); }

  void update(float /*seconds*/) override {
    if (!popOnBack(context_)) {
      menu_.update(context_.ui);
    }
    if (const auto folder = std::exchange(nextFolder_, std::nullopt)) {
      enter(*folder);
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, {900, 600}};
    Rect inside = card_.inside;
    cutTop(inside, ui.em(22) + ui.px(10));
    previewArea_ = cutRight(inside, inside.w * 0.45F);
    cutRight(inside, ui.px(20));
    menu_.arrange(ui, inside);
    if (const Path& file = levels_[menu_.focus()]; std::exchange(previewed_, file) != file) {
      preview_ = file.empty() ? Loaded<LevelFile>{} : loadLevel(file, Readiness::draft);
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    drawCard(ui, card_, caption());
    Rect inside = card_.inside;
    drawTextIn(ui.canvas, pathText(folder_), cutTop(inside, ui.em(22)).inset(ui.px(10), 0),
               {ui.em(14), kUiMuted});
    drawPreview(previewArea_);
    menu_.draw(ui);
    drawFooter(context_, context_.text("common.prompts"));
  }

  /// A level that came with its solution is named by that.
  bool takeFile(const Path& file) override {
    const Path level = roleOf(file) == FileRole::solution
                           ? file.parent_path() / file.stem().stem() += ".json"
                           : file;
    if (roleOf(level) == FileRole::level) {
      finish(std::filesystem::absolute(level));
    }
    return roleOf(level) == FileRole::level;
  }

 private:
  void enter(const Path& folder) {
    const Phrasebook& text = context_.text;
    std::error_code ignored;
    // Without a separator at its end, or going up would lead back to it.
    folder_ = (std::filesystem::absolute(folder, ignored) / "").lexically_normal().parent_path();
    std::vector<MenuRow> rows;
    const auto addFolder = [&](std::string label, const char* icon, const Path& path) {
      rows.push_back({.label = std::move(label),
                      .choose = [this, path] { nextFolder_ = path; },
                      .icon = icon});
    };
    if (exchangesFiles()) {
      rows.push_back({.label = text("editor.open.device"),
                      .choose = [] { chooseFile(); },
                      .icon = "editor/open"});
    } else {
      rows.push_back({.label = text("editor.open.type"),
                      .choose = [this] { askPath(); },
                      .icon = "editor/keys"});
    }
    if (const auto own = context_.saves.path(kOwnLevelsFolder)) {
      addFolder(text("editor.open.own"), "ui/menu-editor", *own);
    }
    addFolder(text("editor.open.campaign"), "ui/menu-map", dataFolder() / "levels");
    addFolder(text("editor.open.up"), "editor/up", folder_.parent_path());
    const std::size_t first = rows.size();
    levels_.assign(first, {});
    std::vector<Path> paths = listFolder(folder_).value.value_or(std::vector<Path>{});
    std::ranges::stable_sort(paths, comesBefore,
                             [](const Path& path) { return pathText(path.stem()); });
    for (const Path& path : paths) {
      if (isFolder(path)) {
        addFolder(pathText(path.filename()), "editor/open", path);
        levels_.emplace_back();
      } else if (roleOf(path) == FileRole::level) {
        rows.push_back({.label = pathText(path.filename()),
                        .choose = [this, path] { finish(path); },
                        .icon = "editor/new"});
        levels_.push_back(path);
      }
    }
    empty_ = rows.size() == first;
    menu_ = Menu(38);
    menu_.setRows(std::move(rows));
    menu_.setFocus(empty_ ? 0 : first);
  }

  void askPath() {
    const Phrasebook& text = context_.text;
    const auto refusalOf = [this](std::string_view typed) -> std::optional<std::string> {
      std::error_code ignored;
      const Path file = levelPathTyped(typed, folder_);
      if (isFolder(folder_ / pathFromText(typed)) || std::filesystem::exists(file, ignored)) {
        return std::nullopt;
      }
      return context_.text("editor.open.missing", {{"file", pathText(file)}});
    };
    promptForText(context_, {caption(), text("editor.path.help", {{"folder", pathText(folder_)}}),
                             "", refusalOf, [this](std::string_view typed) {
                               if (const Path path = folder_ / pathFromText(typed);
                                   isFolder(path)) {
                                 enter(path);
                               } else {
                                 finish(levelPathTyped(typed, folder_));
                               }
                             }});
  }

  void finish(const Path& file) {
    context_.screens.pop();
    choose_(file);
  }

  void drawPreview(Rect area) const {
    Ui& ui = context_.ui;
    ui.canvas.roundRect(area, ui.px(10), faded(kUiNight, 0.55F));
    area = area.inset(ui.px(16));
    if (preview_.value) {
      const Blueprint& level = preview_.value->blueprint;
      drawThumbnail(ui.canvas, level, cutTop(area, area.w * 0.56F));
      drawTextIn(ui.canvas, level.name, cutTop(area, ui.em(50)), {ui.em(21), kUiText});
      drawTextIn(ui.canvas, level.author, cutTop(area, ui.em(20)), {ui.em(15), kUiMuted});
    } else if (!preview_.problems.empty()) {
      drawParagraph(ui.canvas, preview_.problems.front().message, area, {ui.em(15), kUiWarning});
    } else {
      drawTextIn(ui.canvas, context_.text(empty_ ? "editor.open.empty" : "editor.open.choose"),
                 area, {ui.em(15), kUiMuted, Align::centre});
    }
  }

  Context& context_;
  std::function<void(const Path&)> choose_;
  Path folder_;
  std::optional<Path> nextFolder_;  ///< Entering it makes new rows, so it waits for the menu.
  std::vector<Path> levels_;        ///< By row. Empty for a row that is no level.
  bool empty_ = true;
  Menu menu_;
  Path previewed_;
  Loaded<LevelFile> preview_;
  CardLayout card_;
  Rect previewArea_;
};

}  // namespace

void browseForLevel(Context& context, const std::filesystem::path& folder,
                    std::function<void(const std::filesystem::path&)> choose) {
  context.screens.push(std::make_unique<FileBrowser>(context, folder, std::move(choose)));
}

std::filesystem::path levelPathTyped(std::string_view typed, const std::filesystem::path& folder) {
  return folder / pathFromText(std::string(typed) + (typed.ends_with(".json") ? "" : ".json"));
}

}  // namespace yesterself
