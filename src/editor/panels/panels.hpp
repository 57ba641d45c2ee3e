#pragma once

#include <functional>
#include <string>

#include "editor/command.hpp"
#include "editor/model/review.hpp"
#include "editor/model/workbench.hpp"
#include "editor/panels/hotspot.hpp"
#include "game/context.hpp"

namespace yesterself {

/// What the panels show and act on. It outlives their hotspots.
struct PanelSubject {
  Context& context;
  Workbench& bench;
  const Review& review;
  DraftVerdict verdict;
  EditorLayout layout;
  std::function<void(EditorCommand)> perform;
  std::function<void(Tile)> reveal;
};

void addToolbar(Hotspots& hotspots, const PanelSubject& subject);
void addPalette(Hotspots& hotspots, const PanelSubject& subject);
/// The fields of the selected thing, or with nothing selected the level's own properties.
void addInspector(Hotspots& hotspots, const PanelSubject& subject);
void addProblemList(Hotspots& hotspots, const PanelSubject& subject);

/// The panels' backgrounds and headings.
void drawPanelFrames(const PanelSubject& subject);

/// The strip over the map, with the file's name, and the one at the bottom, which shows `news` or
/// else how to use the tool.
void drawTitleStrip(const PanelSubject& subject, std::string_view file, bool unsaved);
void drawStatusStrip(const PanelSubject& subject, Zone focus, std::string_view news);

/// Its name, tooltip and action. The caller says how it is drawn.
Hotspot commandHotspot(const PanelSubject& subject, EditorCommand command, Zone zone, Rect area);

/// The tool, and its brush if it uses one.
std::string toolCaption(const Workbench& bench, const Phrasebook& text);

}  // namespace yesterself
