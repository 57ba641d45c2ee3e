# What everything in the browser build is compiled with, the libraries included.

set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_C_FLAGS -fwasm-exceptions CACHE STRING "")
set(CMAKE_CXX_FLAGS -fwasm-exceptions CACHE STRING "")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
# The linker's optimiser goes over the whole program again, so more here only slows the build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG" CACHE STRING "")
