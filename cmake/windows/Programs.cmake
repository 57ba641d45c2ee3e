# Windows decides when a program is linked whether it has a console, so the game is linked twice:
# yesterself.exe to double-click, and yesterself-cli.exe for terminals and scripts.

add_executable(yesterself WIN32)
add_executable(yesterself-cli)
foreach(program yesterself yesterself-cli)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/yesterself.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE main_windows.cpp ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_LIST_DIR})
  target_link_libraries(${program} PRIVATE app)
  if(MSVC)
    target_link_options(${program} PRIVATE /ENTRY:wmainCRTStartup /MANIFEST:NO)
  else()
    target_link_options(${program} PRIVATE -municode)
  endif()
endforeach()

yesterself_target_defaults(yesterself-cli)
set_target_properties(yesterself-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
