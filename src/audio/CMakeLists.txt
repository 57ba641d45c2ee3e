yesterself_library(
  audio
  SOURCES listener.cpp
          mastering.cpp
          mixer.cpp
          patch.cpp
          piece.cpp
          score.cpp
          sound_library.cpp
          soundtrack.cpp
          source_line.cpp
          synth.cpp
          turntable.cpp
  USES sim platform
  PRIVATE_USES fmt::fmt)
