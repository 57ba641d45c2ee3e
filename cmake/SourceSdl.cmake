# SDL for the browser and Windows. Its own CMake takes minutes to configure for these systems, and
# its ready-made SDL_config_*.h headers make that step needless.

set(sdl_folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi
                joystick libm locale misc power render render/opengles2 render/software sensor
                sensor/dummy stdlib thread timer video video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND sdl_folders audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten
       loadso/dlopen locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix
       video/emscripten)
else()
  list(APPEND sdl_folders audio/directsound audio/wasapi audio/winmm core/windows
       filesystem/windows haptic/windows joystick/hidapi joystick/virtual joystick/windows
       loadso/windows locale/windows misc/windows power/windows render/direct3d render/direct3d11
       render/direct3d12 render/opengl sensor/windows thread/windows timer/windows video/dummy
       video/offscreen video/windows)
endif()
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE sdl_files)
yesterself_source_library(SDL2 PACKAGE libsdl2 HEADERS include FILES ${sdl_files})

if(WIN32)
  set(sdl ${YESTERSELF_SOURCES}/libsdl2)
  target_sources(SDL2 PRIVATE ${sdl}/src/thread/generic/SDL_syscond.c)
  target_include_directories(SDL2 PRIVATE ${sdl}/src/video/khronos)
  target_link_libraries(SDL2 PUBLIC winmm imm32 ole32 oleaut32 version uuid setupapi dinput8)
  # MinGW claims the Windows 10 SDK, but lacks its headers for pads that SDL would then include.
  file(CONFIGURE OUTPUT older_sdk.h CONTENT [[
#include <winsdkver.h>
#undef _WIN32_MAXVER
#define _WIN32_MAXVER 0x0603
]])
  target_compile_options(SDL2 PRIVATE -include ${PROJECT_BINARY_DIR}/older_sdk.h)
endif()
