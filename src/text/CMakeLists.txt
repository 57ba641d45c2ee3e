yesterself_library(text SOURCES utf8.cpp PRIVATE_USES utf8cpp)
