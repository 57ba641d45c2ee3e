#include "editor/panels/panels.hpp"

namespace yesterself {

Hotspot commandHotspot(const PanelSubject& subject, EditorCommand command, Zone zone, Rect area) {
  return {.zone = zone,
          .area = area,
          .name = subject.context.text(textKeyOf(command)),
          .help = subject.context.text(textKeyOf(command) + ".help"),
          .shortcut = shortcutOf(command, subject.context.controls),
          .activate = [&subject, command] { subject.perform(command); }};
}

}  // namespace yesterself
