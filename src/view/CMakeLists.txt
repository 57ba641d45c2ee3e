file(GLOB_RECURSE view_sources CONFIGURE_DEPENDS *.cpp)
yesterself_library(
  view
  SOURCES ${view_sources}
  USES platform sim files
  PRIVATE_USES fmt::fmt)
