
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
yesterself_benchmark(step SOURCES chipmunk_room.cpp step_bench.cpp step_scene.cpp
                     USES ${CHIPMUNK_LIBRARY})
yesterself_benchmark(timeline SOURCES timeline_bench.cpp USES timeline)
yesterself_benchmark(solver SOURCES solver_bench.cpp USES files search)
if(NOT YESTERSELF_HEADLESS)
  yesterself_benchmark(frame SOURCES frame_bench.cpp frame_scenes.cpp USES game)
  yesterself_benchmark(music SOURCES music_bench.cpp USES audio)
endif()
