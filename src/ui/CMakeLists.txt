yesterself_library(
  ui
  SOURCES dialog.cpp key_cap.cpp menu.cpp rich_text.cpp text_field.cpp toasts.cpp ui.cpp widgets.cpp
  USES input)
