#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "editor/cards/text_prompt.hpp"
#include "editor/model/properties.hpp"
#include "editor/panels/panels.hpp"
#include "platform/canvas.hpp"
#include "platform/text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr float kPropertyHeight = 32;

void drawProperty(Ui& ui, const Property& property, const Rect& row, bool lit) {
  const Rect box = valueBoxOf(row);
  const float size = std::min(ui.em(14), row.h * 0.58F);
  if (lit) {
    ui.canvas.roundRect(row, ui.px(8), kUiRaised);
  }
  drawTextIn(ui.canvas, property.label,
             rectBetween(row.at(0.035F, 0), {box.x - ui.px(3), row.bottom()}),
             {size, lit ? kUiText : kUiMuted});
  if (property.style == Property::Style::toggle) {
    drawToggle(ui, rectAround(box.centre(), ui.px(40), ui.px(21)), property.value == "true");
    return;
  }
  ui.canvas.roundRect(box, ui.px(6), kUiNight);
  if (property.style == Property::Style::text) {
    const Rect inside = box.inset(ui.px(9), 0);
    const bool blank = property.value.empty();
    drawTextIn(ui.canvas,
               blank ? property.placeholder : ellipsised(ui.canvas, property.value, size, inside.w),
               inside, {size, blank ? kUiFaint : kUiText});
    return;
  }
  drawTextIn(ui.canvas,
             property.style == Property::Style::choice ? property.choice : property.value,
             box.inset(box.h, 0), {size, kUiText, Align::centre});
  for (const int direction : {-1, 1}) {
    const Rect arrow = arrowOf(row, direction);
    ui.canvas.sprite(direction < 0 ? "editor/less" : "editor/more", arrow.inset(arrow.w * 0.2F),
                     ui.hovered(arrow) ? kUiAccent : kUiMuted);
  }
}

Hotspot propertyHotspot(const PanelSubject& subject, const Property& property, const Rect& row) {
  Context& context = subject.context;
  const auto assign = [&context, &bench = subject.bench, set = property.set,
                       old = property.value](std::string_view typed) {
    LevelDraft edited = bench.document().draft();
    std::optional<std::string> refusal = typed == old ? std::nullopt : set(edited, typed);
    if (!refusal) {
      bench.document().apply(std::move(edited));
      context.cue(Cue::edit);
    }
    return refusal;
  };
  const auto adjust = [&context, assign, stepped = property.stepped](int direction) {
    if (const auto refusal = assign(stepped(direction))) {
      context.cue(Cue::refuse);
      context.toasts.show(*refusal, Tone::warning);
    }
  };
  Hotspot hotspot{.zone = Zone::inspector,
                  .area = row,
                  .name = property.label,
                  .help = property.help,
                  .draw = [&context, property](const Rect& area, bool lit) {
                    drawProperty(context.ui, property, area, lit);
                  }};
  if (property.stepped) {
    hotspot.adjust = adjust;
  }
  if (property.style == Property::Style::text || property.style == Property::Style::number) {
    hotspot.activate = [&context, property, assign] {
      promptForText(context, {property.label, property.help, property.value, assign});
    };
  } else {
    hotspot.activate = [adjust] { adjust(1); };
  }
  return hotspot;
}

void addSelectionButtons(Hotspots& hotspots, const PanelSubject& subject, const Rect& row) {
  Ui& ui = subject.context.ui;
  std::vector commands{EditorCommand::duplicate, EditorCommand::remove, EditorCommand::deselect};
  if (subject.bench.area()) {
    commands.insert(commands.begin(), {EditorCommand::flip, EditorCommand::flipOver,
                                       EditorCommand::cut, EditorCommand::copy});
  } else if (const auto id = subject.bench.selected()) {
    const Condition* when = conditionOf(subject.bench.level().things[indexOf(*id)].kind);
    if (when != nullptr && !when->empty()) {
      commands.push_back(EditorCommand::invert);
    }
  }
  for (int index = 0; index < std::ssize(commands); ++index) {
    const Vec2 place = vec2(index % 2, index / 2);
    const Rect cell{row.x + place.x * row.w / 2, row.y + ui.px(6) + place.y * row.h, row.w / 2,
                    row.h};
    Hotspot hotspot =
        commandHotspot(subject, commands[index], Zone::inspector, cell.inset(ui.px(3), ui.px(2)));
    hotspot.draw = [&ui, label = hotspot.name](const Rect& area, bool lit) {
      ui.canvas.roundRect(area, ui.px(8), lit ? kUiLine : kUiRaised);
      drawTextIn(ui.canvas, label, area.inset(ui.px(4), 0), {ui.em(13), kUiText, Align::centre});
    };
    hotspot.returnsToMap = commands[index] != EditorCommand::invert;
    hotspots.push_back(std::move(hotspot));
  }
}

}  // namespace

void addInspector(Hotspots& hotspots, const PanelSubject& subject) {
  Ui& ui = subject.context.ui;
  const Workbench& bench = subject.bench;
  const Rect panel = subject.layout.inspector.inset(ui.px(8), 0);
  Rect row{panel.x, panel.y, panel.w, ui.px(kPropertyHeight)};
  std::vector<Property> properties;
  if (const auto id = bench.selected()) {
    const std::string about =
        subject.context.text.authored(infoOf(bench.level().things[indexOf(*id)].kind).help);
    const TextStyle style{ui.em(12.5F), kUiMuted};
    Rect box = row.inset(ui.px(8), 0);
    box.h = lineHeight(style.size) *
                static_cast<float>(wrapText(ui.canvas, about, style.size, box.w).size()) +
            ui.px(10);
    hotspots.push_back(
        {.zone = Zone::inspector, .area = box, .draw = [&ui, about, style](const Rect& area, bool) {
           drawParagraph(ui.canvas, about, area, style);
         }});
    row.y = box.bottom();
    properties = thingProperties(bench.level(), *id, subject.context.text);
  } else if (!bench.selecting()) {
    properties = levelProperties(bench.level(), subject.context.text);
  }
  for (const Property& property : properties) {
    hotspots.push_back(propertyHotspot(subject, property, row));
    row.y += row.h;
  }
  if (bench.selecting()) {
    addSelectionButtons(hotspots, subject, row);
  }
}

}  // namespace yesterself
