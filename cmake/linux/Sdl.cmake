# SDL for the tarball. It is linked in, and loads X11, Wayland, PulseAudio and ALSA when it runs,
# so it uses whichever the desktop has. Only their headers come from this machine.
function(yesterself_add_sdl)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_UNITY_BUILD OFF)
  set(SDL_STATIC ON)
  set(SDL2_DISABLE_INSTALL ON)
  set(SDL2_DISABLE_UNINSTALL ON)
  foreach(unwanted SHARED TEST ARTS ESD JACK NAS SNDIO OSS LIBSAMPLERATE VULKAN KMSDRM RPI VIVANTE)
    set(SDL_${unwanted} OFF CACHE BOOL "")
  endforeach()
  # SDL tests for these by linking this machine's libraries, which need a newer glibc.
  foreach(present HAVE_LIBASOUND HAVE_XFIXES_H HAVE_XGENERICEVENT HAVE_XINPUT2_MULTITOUCH
                  SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM)
    set(${present} 1)
  endforeach()
  # Searched last, so that the C library's headers are still the old ones.
  string(APPEND CMAKE_C_FLAGS " -w -idirafter /usr/include")
  list(APPEND CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
  list(APPEND CMAKE_LIBRARY_PATH /usr/lib/x86_64-linux-gnu)
  add_subdirectory(${YESTERSELF_SOURCES}/libsdl2 sdl EXCLUDE_FROM_ALL)
endfunction()
yesterself_add_sdl()

get_target_property(sdl_headers SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
set_target_properties(SDL2-static PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${sdl_headers}")
# It links none of this machine's libraries, and their folder has a newer glibc than the tarball's.
set_property(TARGET sdl-build-options PROPERTY INTERFACE_LINK_DIRECTORIES)
