yesterself_library(
  ui
  SOURCES dialog.cpp menu.cpp rich_text.cpp text_field.cpp toasts.cpp ui.cpp widgets.cpp
  USES platform)
