yesterself_library(
  verdict
  SOURCES driven_run.cpp finding.cpp level_trial.cpp narration.cpp replay_tapes.cpp stage_faults.cpp
          test_faults.cpp
  USES files search
  PRIVATE_USES fmt::fmt)
