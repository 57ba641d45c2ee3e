yesterself_tests(
  files
  SOURCES bundle_test.cpp
          fixed_words_test.cpp
          folders_test.cpp
          level_test.cpp
          limits_test.cpp
          messages_test.cpp
          po_file_test.cpp
          pack_test.cpp
          reference_test.cpp
          replay_test.cpp
          saves_test.cpp
          share_code_test.cpp
          theme_test.cpp
          zip_test.cpp
  USES verdict fmt::fmt)

# The system's Python is the one that has python3-jsonschema.
find_program(YESTERSELF_PYTHON python3 HINTS /usr/bin)
add_test(NAME Reference.TheSchemaAgreesWithTheLoader
         COMMAND ${YESTERSELF_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_agreement.py
                 $<TARGET_FILE:yesterself>)
set_tests_properties(Reference.TheSchemaAgreesWithTheLoader PROPERTIES LABELS files)
add_test(NAME Reference.TheOtherSchemasFitEveryFile
         COMMAND ${YESTERSELF_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_coverage.py
                 $<TARGET_FILE:yesterself>)
set_tests_properties(Reference.TheOtherSchemasFitEveryFile PROPERTIES LABELS files)
