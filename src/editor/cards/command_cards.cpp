#include "editor/cards/command_cards.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "game/menus/menu_parts.hpp"
#include "platform/text.hpp"
#include "ui/rich_text.hpp"

namespace yesterself {
namespace {

class CommandMenu : public CardScreen {
 public:
  CommandMenu(Context& context, const std::vector<MenuEntry>& entries,
              std::function<void(EditorCommand)> perform)
      : context_(context), perform_(std::move(perform)) {
    std::vector<MenuRow> rows;
    for (const auto& [command, enabled] : entries) {
      if (!isOffered(command)) {
        continue;
      }
      const std::string shortcut = shortcutOf(command, context.controls);
      rows.push_back({.label = context.text(textKeyOf(command)),
                      .choose =
                          [this, chosen = command] {
                            context_.screens.pop();
                            perform_(chosen);
                          },
                      .caps = shortcut.empty() ? std::vector<std::string>{} : std::vector{shortcut},
                      .icon = "editor/" + std::string(kEditorCommands[indexOf(command)].name),
                      .enabled = enabled});
    }
    menu_.setRows(std::move(rows));
  }

  std::string_view name() const override { return "editor_menu"; }
  std::string caption() const override { return context_.text("editor.command.menu"); }

  void update(float /*seconds*/) override {
    const std::optional<EditorCommand> command = commandIn(context_.controls);
    if (command) {
      context_.screens.pop();
      if (command != EditorCommand::menu) {
        perform_(*command);
      }
    } else if (!popOnBack(context_)) {
      menu_.update(context_.ui);
    }
  }

  void arrange() override {
    const Ui& ui = context_.ui;
    card_ = {ui, {500, 104 + menu_.height(ui) / ui.em(1)}};
    menu_.arrange(ui, card_.inside);
  }

  void draw() const override {
    drawCard(context_.ui, card_, caption());
    menu_.draw(context_.ui);
    drawFooter(context_, context_.text("common.prompts"));
  }

 private:
  Context& context_;
  std::function<void(EditorCommand)> perform_;
  Menu menu_{42};
  CardLayout card_;
};

class KeyList : public CardScreen {
 public:
  explicit KeyList(Context& context) : context_(context) {}

  std::string_view name() const override { return "editor_keys"; }
  std::string caption() const override { return context_.text("editor.command.keys"); }

  void update(float /*seconds*/) override {
    if (!popOnBack(context_) && commandIn(context_.controls) == EditorCommand::keys) {
      context_.screens.pop();
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const std::vector<Line> all = lines();
    const int columns = all.size() > 20 ? 3 : 2;
    const int rows = (static_cast<int>(all.size()) + columns - 1) / columns;
    const Vec2 grid = vec2(columns, rows);
    const CardLayout card(ui, {grid.x * 370, 104 + grid.y * 38});
    drawCard(ui, card, caption());
    const Rect& inside = card.inside;
    const Vec2 size{inside.w / grid.x, inside.h / grid.y};
    const float textSize = std::min(ui.em(15), size.x / 19);
    for (int index = 0; index < std::ssize(all); ++index) {
      const Vec2 place = vec2(index / rows, index % rows);
      Rect cell =
          Rect{inside.x + place.x * size.x, inside.y + place.y * size.y, size.x, size.y}.inset(
              ui.px(14), 0);
      ui.canvas.fill({cell.x, cell.y, cell.w, 1}, faded(kUiLine, 0.5F));
      drawTextIn(ui.canvas, all[index].meaning, cutLeft(cell, cell.w * 0.5F), {textSize, kUiText});
      drawRichTextIn(ui, all[index].keys, cell, {{textSize * 0.93F, kUiMuted, Align::right}});
    }
    drawFooter(context_, {});
  }

 private:
  struct Line {
    std::string meaning;
    std::string keys;
  };

  std::vector<Line> lines() const {
    const Phrasebook& text = context_.text;
    const Device device = context_.controls.device;
    std::vector<Line> all;
    const auto add = [&](const std::string& name, std::string_view form) {
      all.push_back({text("editor.keys." + name), text("editor.keys." + name + std::string(form))});
    };
    for (const char* name : {"cursor", "use", "rub", "back"}) {
      add(name, ".press");
    }
    for (const char* name : {"panels", "tools"}) {
      add(name, device == Device::pad ? ".pad" : ".press");
    }
    if (device != Device::pad) {
      for (const char* name : {"more", "nudge", "pan", "drag", "wheel"}) {
        add(name, ".press");
      }
    }
    for (std::size_t index = 0; index < kEditorCommands.size(); ++index) {
      const auto command = static_cast<EditorCommand>(index);
      if (const std::string shortcut = shortcutOf(command, context_.controls);
          isOffered(command) && !shortcut.empty()) {
        all.push_back({text(textKeyOf(command)), "{key:" + shortcut + "}"});
      }
    }
    return all;
  }

  Context& context_;
};

}  // namespace

void showCommandMenu(Context& context, const std::vector<MenuEntry>& entries,
                     std::function<void(EditorCommand)> perform) {
  context.screens.push(std::make_unique<CommandMenu>(context, entries, std::move(perform)));
}

void showKeyList(Context& context) { context.screens.push(std::make_unique<KeyList>(context)); }

}  // namespace yesterself
