# A kind's files are found by their place, and sim/every_kind.hpp is written to include them.
file(GLOB kind_sources CONFIGURE_DEPENDS things/*.cpp)
file(GLOB includes CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src things/*.hpp)
list(TRANSFORM includes REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT generated/sim/every_kind.hpp CONTENT "#pragma once\n\n${includes}")

yesterself_library(
  sim
  SOURCES
    blueprint.cpp
    failures.cpp
    invariants.cpp
    legs.cpp
    level.cpp
    load_motion.cpp
    load_room.cpp
    loads.cpp
    loop_start.cpp
    mixes.cpp
    motion.cpp
    motion_floors.cpp
    obstacles.cpp
    reach.cpp
    selves.cpp
    settle.cpp
    step.cpp
    thing.cpp
    thing_state.cpp
    track.cpp
    unaided.cpp
    world.cpp
    world_hash.cpp
    ${kind_sources})
target_include_directories(sim PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

# As one piece in every build, so that the phases of a tick inline into each other.
set_target_properties(sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
