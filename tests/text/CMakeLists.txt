yesterself_tests(text SOURCES utf8_test.cpp USES text)

if(NOT YESTERSELF_HEADLESS)
  find_program(YESTERSELF_PYTHON python3 HINTS /usr/bin)
  add_test(NAME Translations.AreWholeAndCurrent
           COMMAND ${YESTERSELF_PYTHON} ${PROJECT_SOURCE_DIR}/cmake/translations.py check
                   $<TARGET_FILE:yesterself>)
endif()
