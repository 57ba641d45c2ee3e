yesterself_library(test_support SOURCES mirror.cpp scenes.cpp USES sim)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PUBLIC YESTERSELF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
