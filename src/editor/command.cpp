#include "editor/command.hpp"

#include "editor/steering.hpp"
#include "input/prompts.hpp"
#include "platform/system/file_exchange.hpp"

namespace yesterself {

bool isOffered(EditorCommand command) {
  return command != EditorCommand::download || exchangesFiles();
}

std::optional<EditorCommand> commandIn(const Controls& controls) {
  for (std::size_t index = 0; index < kEditorCommands.size(); ++index) {
    const CommandInfo& info = kEditorCommands[index];
    if (padPressed(controls, info.button) ||
        (info.repeats ? controls.struckOrRepeated(info.key, info.with)
                      : controls.struck(info.key, info.with))) {
      return static_cast<EditorCommand>(index);
    }
  }
  if (controls.struckOrRepeated("Z", kCtrlShift)) {
    return EditorCommand::redo;
  }
  if (controls.struckOrRepeated("+") || controls.struckOrRepeated("=", kShift)) {
    return EditorCommand::zoomIn;
  }
  // A layout such as AZERTY has no plain key for these signs, so the keys beside 0 do as well.
  for (const KeyStroke& stroke : controls.strokes) {
    if (stroke.with == Modifiers{} && (stroke.place == "-" || stroke.place == "=")) {
      return stroke.place == "-" ? EditorCommand::zoomOut : EditorCommand::zoomIn;
    }
  }
  return std::nullopt;
}

std::optional<Tool> toolIn(const Controls& controls, Tool current) {
  constexpr std::size_t kCount = kToolNames.size();
  for (std::size_t index = 0; index < kCount; ++index) {
    if (controls.struck(std::to_string(index + 1))) {
      return static_cast<Tool>(index);
    }
  }
  const bool next = padPressed(controls, "rightx+");
  if (next || padPressed(controls, "rightx-")) {
    return static_cast<Tool>((indexOf(current) + (next ? 1 : kCount - 1)) % kCount);
  }
  return std::nullopt;
}

std::string shortcutOf(EditorCommand command, const Controls& controls) {
  const CommandInfo& info = kEditorCommands[indexOf(command)];
  if (controls.device == Device::pad) {
    return labelOf({Device::pad, std::string(info.button)}, controls.padFamily);
  }
  return std::string(info.with.ctrl ? "Ctrl+" : "") + (info.with.shift ? "Shift+" : "") +
         std::string(info.key);
}

std::string textKeyOf(EditorCommand command) {
  return "editor.command." + std::string(kEditorCommands[indexOf(command)].name);
}

std::string textKeyOf(Tool tool) { return "editor.tool." + std::string(kToolNames[indexOf(tool)]); }

}  // namespace yesterself
