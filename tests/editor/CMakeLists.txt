yesterself_tests(
  editor
  SOURCES area_test.cpp companions_test.cpp document_test.cpp editing_test.cpp
          flaw_wording_test.cpp monkey_test.cpp saving_test.cpp studio.cpp trials_test.cpp
  USES editor)
