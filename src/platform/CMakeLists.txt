yesterself_library(
  platform
  SOURCES bindings.cpp
          blend.cpp
          canvas.cpp
          canvas_shapes.cpp
          controls.cpp
          fonts.cpp
          frost.cpp
          image.cpp
          input_devices.cpp
          mixer.cpp
          paths.cpp
          sprites.cpp
          text.cpp
          window.cpp
  USES SDL2::SDL2
  PRIVATE_USES SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf fmt::fmt)

if(NOT MSVC)
  # Every pixel goes through these loops: let them use vector instructions.
  target_compile_options(platform PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)
endif()

if(EMSCRIPTEN)
  target_sources(platform PRIVATE file_exchange_browser.cpp)
else()
  target_sources(platform PRIVATE file_exchange_desktop.cpp)
endif()
