yesterself_library(
  search
  SOURCES
    arrangement.cpp
    distance_field.cpp
    errand.cpp
    errand_search.cpp
    goal.cpp
    move.cpp
    move_choice.cpp
    plan.cpp
    probes.cpp
    route.cpp
    situation.cpp
    solver.cpp
    spots.cpp
  USES timeline)
