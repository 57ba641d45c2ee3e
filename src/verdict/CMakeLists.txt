yesterself_library(
  verdict
  SOURCES replay_tapes.cpp test_faults.cpp
  USES files search
  PRIVATE_USES fmt::fmt)
