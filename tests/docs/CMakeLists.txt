foreach(page writing-levels testing-levels level-reference file-formats command-line themes bots
             translating)
  add_test(NAME Docs.${page}
           COMMAND ${YESTERSELF_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/follow_page.py
                   $<TARGET_FILE:yesterself> ${PROJECT_SOURCE_DIR}/docs/${page}.md)
endforeach()
