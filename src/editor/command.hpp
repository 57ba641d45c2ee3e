#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "editor/model/workbench.hpp"
#include "input/controls.hpp"

namespace yesterself {

enum class EditorCommand : std::uint8_t {
  menu,
  save,
  saveAs,
  open,
  create,
  keys,
  leave,
  undo,
  redo,
  cut,
  copy,
  paste,
  duplicate,
  remove,
  selectAll,
  deselect,
  pick,
  invert,
  flip,
  flipOver,
  zoomOut,
  fit,
  zoomIn,
  solve,
  watch,
  copyLink,
  download,
  play,
};

struct CommandInfo {
  /// Its text is `editor.command.NAME`, and its icon, if it has one, `editor/NAME`.
  std::string_view name;
  std::string_view key;
  Modifiers with;
  std::string_view button;  ///< On a pad, by SDL's name. The rest are in the menu or a panel.
  bool repeats = false;
};

/// In the order of `EditorCommand`. Plain letters keep clear of WASD, which move the cursor.
inline constexpr auto kEditorCommands = std::to_array<CommandInfo>({
    {"menu", "F10", {}, "back"},
    {"save", "S", kCtrl},
    {"save_as", "S", kCtrlShift},
    {"open", "O", kCtrl},
    {"new", "N", kCtrl},
    {"keys", "F1"},
    {"leave", "Q", kCtrl},
    {"undo", "Z", kCtrl, "lefttrigger", true},
    {"redo", "Y", kCtrl, "righttrigger", true},
    {"cut", "X", kCtrl},
    {"copy", "C", kCtrl},
    {"paste", "V", kCtrl},
    {"duplicate", "D", kCtrl},
    {"delete", "Backspace"},
    {"select_all", "A", kCtrl},
    {"deselect", "A", kCtrlShift},
    {"pick", "I", {}, "y"},
    {"invert", "N"},
    {"flip", "F"},
    {"flip_over", "F", kShift},
    {"zoom_out", "-", {}, "righty+", true},
    {"fit", "0", {}, "rightstick"},
    {"zoom_in", "=", {}, "righty-", true},
    {"solve", "F6"},
    {"watch", "F7"},
    {"copy_link", "F8"},
    {"download", "F9"},
    {"play", "F5", {}, "start"},
});
static_assert(kEditorCommands.size() == indexOf(EditorCommand::play) + 1);

/// In the order of `Tool`, which is also that of their keys, 1 to 9.
inline constexpr std::array<std::string_view, 9> kToolNames{
    "select", "paint", "box", "fill", "erase", "wire", "resize", "path", "area"};

/// Only a browser has downloads.
bool isOffered(EditorCommand command);

/// What the keyboard or a pad asked for in this frame.
std::optional<EditorCommand> commandIn(const Controls& controls);
std::optional<Tool> toolIn(const Controls& controls, Tool current);

/// Such as "Ctrl+S". Empty if the device in use has none.
std::string shortcutOf(EditorCommand command, const Controls& controls);
std::string textKeyOf(EditorCommand command);
std::string textKeyOf(Tool tool);

}  // namespace yesterself
