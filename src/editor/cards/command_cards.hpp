#pragma once

#include <functional>
#include <vector>

#include "editor/command.hpp"
#include "game/context.hpp"

namespace yesterself {

struct MenuEntry {
  EditorCommand command;
  bool enabled = true;
};

/// The editor's menu. It has closed by the time that `perform` acts.
void showCommandMenu(Context& context, const std::vector<MenuEntry>& entries,
                     std::function<void(EditorCommand)> perform);
/// Every key, or every button if a pad is in use.
void showKeyList(Context& context);

}  // namespace yesterself
