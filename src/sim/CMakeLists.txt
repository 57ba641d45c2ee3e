yesterself_library(sim SOURCES thing.cpp)
