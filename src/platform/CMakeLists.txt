yesterself_library(
  platform
  SOURCES art.cpp
          canvas.cpp
          colour_table.cpp
          devices/device_input.cpp
          devices/input_devices.cpp
          devices/key_names.cpp
          devices/pad_family.cpp
          devices/speaker.cpp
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
          picture.cpp
          software/coarseness.cpp
          software/runs.cpp
          software/shapes.cpp
          software/software_painter.cpp
          software/software_presenter.cpp
          software/stamps.cpp
          sprites.cpp
          system/locale.cpp
          system/paths.cpp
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
  set(host browser)
else()
  set(host desktop)
endif()
foreach(service clipboard file_exchange fullscreen input_method late_data)
  target_sources(platform PRIVATE system/${service}_${host}.cpp)
endforeach()

set(YESTERSELF_SITE "" CACHE STRING "The address of the game's web page, which Copy link puts before a code")
set_source_files_properties(system/clipboard_desktop.cpp
                            PROPERTIES COMPILE_DEFINITIONS YESTERSELF_SITE="${YESTERSELF_SITE}")
