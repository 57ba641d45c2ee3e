yesterself_library(
  platform
  SOURCES art.cpp
          canvas.cpp
          colour_table.cpp
          device_input.cpp
          fonts.cpp
          frost.cpp
          gif.cpp
          gpu/card.cpp
          gpu/dots.cpp
          gpu/gpu_painter.cpp
          gpu/gpu_presenter.cpp
          gpu/mesh.cpp
          gpu/mesher.cpp
          gpu/textures.cpp
          gpu/triangles.cpp
          image.cpp
          input_devices.cpp
          key_names.cpp
          pad_family.cpp
          locale.cpp
    paths.cpp
          picture.cpp
          software/coarseness.cpp
          software/runs.cpp
          software/shapes.cpp
          software/software_painter.cpp
          software/software_presenter.cpp
          software/stamps.cpp
          speaker.cpp
          sprites.cpp
          text.cpp
          text_wrap.cpp
          window.cpp
  USES SDL2::SDL2 text
  PRIVATE_USES SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf GIF::GIF fmt::fmt)

if(NOT MSVC)
  # Every pixel goes through these loops: let them use vector instructions.
  target_compile_options(platform PRIVATE "$<$<CONFIG:Release>:-O3;-fno-math-errno>")
endif()

if(EMSCRIPTEN)
  target_sources(platform PRIVATE clipboard_browser.cpp file_exchange_browser.cpp
                                  fullscreen_browser.cpp input_method_browser.cpp late_data_browser.cpp)
else()
  target_sources(platform PRIVATE clipboard_desktop.cpp file_exchange_desktop.cpp
                                  fullscreen_desktop.cpp input_method_desktop.cpp late_data_desktop.cpp)
endif()

set(YESTERSELF_SITE "" CACHE STRING "The address of the game's web page, which Copy link puts before a code")
set_source_files_properties(clipboard_desktop.cpp PROPERTIES COMPILE_DEFINITIONS
                                                             YESTERSELF_SITE="${YESTERSELF_SITE}")
