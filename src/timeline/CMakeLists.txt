yesterself_library(
  timeline
  SOURCES chronicle.cpp
          explanation.cpp
          forecast.cpp
          influence.cpp
          inner_clock.cpp
          inquest.cpp
          keyboard.cpp
          keyframes.cpp
          lane.cpp
          lane_log.cpp
          lookahead.cpp
          manners.cpp
    outlines.cpp
          outlook.cpp
          playhead.cpp
          recorder.cpp
          run.cpp
          side_run.cpp
          tape.cpp
          tape_deck.cpp
          timeline.cpp
          timeline_edits.cpp
          trail.cpp
          undo_stack.cpp
  USES sim)
