yesterself_library(
  platform
  SOURCES blend.cpp
          canvas.cpp
          canvas_shapes.cpp
          device_input.cpp
          fonts.cpp
          frost.cpp
          image.cpp
          input_devices.cpp
          key_names.cpp
          pad_family.cpp
          paths.cpp
          speaker.cpp
          sprites.cpp
          text.cpp
          text_wrap.cpp
          window.cpp
  USES SDL2::SDL2 text
  PRIVATE_USES SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf fmt::fmt)

if(NOT MSVC)
  # Every pixel goes through these loops: let them use vector instructions.
  target_compile_options(platform PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)
endif()

if(EMSCRIPTEN)
  target_sources(platform PRIVATE file_exchange_browser.cpp)
else()
  target_sources(platform PRIVATE file_exchange_desktop.cpp)
endif()

set(YESTERSELF_SITE "" CACHE STRING "The address of the game's web page, which Copy link puts before a code")
target_sources(platform PRIVATE clipboard_desktop.cpp)
set_source_files_properties(clipboard_desktop.cpp PROPERTIES COMPILE_DEFINITIONS
                                                             YESTERSELF_SITE="${YESTERSELF_SITE}")
