# The game as a WebAssembly module, and the site that is made of it.

add_executable(engine engine.cpp)
yesterself_target_defaults(engine)
target_link_libraries(engine PRIVATE app embind)

# A frame is spent in these two, so they are worth a slower build.
foreach(library platform view)
  target_compile_options(${library} PRIVATE -O2 -msimd128)
endforeach()

target_link_options(
  engine PRIVATE --no-entry -O2 -sENVIRONMENT=web -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sDYNAMIC_EXECUTION=0 -sGL_ENABLE_GET_PROC_ADDRESS -sEXPORT_EXCEPTION_HANDLING_HELPERS
  # SDL's sound uses dynCall without declaring so.
  -sEXPORTED_RUNTIME_METHODS=FS,dynCall -sFORCE_FILESYSTEM)

set(licences "Yesterself=${PROJECT_SOURCE_DIR}/LICENSE" "Manrope=${YESTERSELF_FONT_LICENCE}"
             "Emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE"
             "musl=${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
foreach(package libsdl2 libsdl2-image libsdl2-ttf freetype giflib zlib libogg libvorbis)
  list(APPEND licences "${package}=${YESTERSELF_SOURCES}/${package}/debian/copyright")
endforeach()
foreach(package libfmt-dev nlohmann-json3-dev libutfcpp-dev fonts-droid-fallback fonts-motoya-l-maruberi)
  list(APPEND licences "${package}=/usr/share/doc/${package}/copyright")
endforeach()
# Debian's files name this one and do not quote it.
list(APPEND licences "Apache-2.0=/usr/share/common-licenses/Apache-2.0")

add_custom_target(
  site
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/assemble_site.js
          ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_BINARY_DIR}/site ${YESTERSELF_DATA_DIR} ${licences}
  DEPENDS engine
  VERBATIM)
