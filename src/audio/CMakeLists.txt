yesterself_library(
  audio
  SOURCES listener.cpp
          mastering.cpp
          mixer.cpp
          notation.cpp
          ogg.cpp
          patch.cpp
          performance.cpp
          piece.cpp
          score.cpp
          sound_library.cpp
          soundtrack.cpp
          source_line.cpp
          synth.cpp
          turntable.cpp
  USES timeline platform
  PRIVATE_USES fmt::fmt vorbisfile::vorbisfile)
