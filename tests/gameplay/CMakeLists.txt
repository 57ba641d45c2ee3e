# Each gameplay test is a CTest entry, and so is each level with its solution and bypasses.

function(yesterself_command_test label name)
  add_test(NAME ${name} COMMAND yesterself ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 300)
endfunction()

file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.test.json)
foreach(case IN LISTS cases)
  get_filename_component(name ${case} NAME_WE)
  yesterself_command_test(gameplay Gameplay.${name} test ${case})
endforeach()

file(GLOB_RECURSE solutions CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/levels
     ${PROJECT_SOURCE_DIR}/levels/*.solution.json)
foreach(solution IN LISTS solutions)
  string(REPLACE .solution.json "" level ${solution})
  if(YESTERSELF_SANITIZE)
    # Searching for the ways of every bypass would take a quarter of an hour here, in the same code.
    yesterself_command_test(campaign Campaign.${level} test levels/${solution})
  else()
    yesterself_command_test(campaign Campaign.${level} check --slack levels/${level}.json)
  endif()
endforeach()
