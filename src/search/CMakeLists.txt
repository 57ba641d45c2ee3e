yesterself_library(
  search
  SOURCES distance_field.cpp
          goal.cpp
          move.cpp
          move_choice.cpp
          plan.cpp
          plan_parsing.cpp
          probes.cpp
          route.cpp
          situation.cpp
  USES timeline
  PRIVATE_USES fmt::fmt)
