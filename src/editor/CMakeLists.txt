yesterself_library(
  editor
  SOURCES cards/command_cards.cpp
          cards/file_browser.cpp
          cards/pad_keyboard.cpp
          cards/solve_card.cpp
          cards/text_prompt.cpp
          command.cpp
          editor.cpp
          map/handles.cpp
          map/map_view.cpp
          map/marks.cpp
          model/document.cpp
          model/empty_room.cpp
          model/gestures.cpp
          model/properties.cpp
          model/review.cpp
          model/terrain_edits.cpp
          model/thing_edits.cpp
          model/wiring.cpp
          model/workbench.cpp
          panels/brush_palette.cpp
          panels/frames.cpp
          panels/icon_cell.cpp
          panels/inspector.cpp
          panels/layout.cpp
          panels/panel_focus.cpp
          panels/panels.cpp
          panels/problem_list.cpp
          panels/strips.cpp
          panels/toolbar.cpp
          panels/tooltip.cpp
          saving/filing.cpp
          saving/level_store.cpp
          saving/recovery.cpp
          trials.cpp
  USES game
  PRIVATE_USES fmt::fmt)
