find_package(GTest REQUIRED)

add_executable(ladder_tests)
ladder_configure(ladder_tests)
ladder_precompile(ladder_tests <gtest/gtest.h>)
ladder_add_folders(ladder_tests unit support)
target_include_directories(ladder_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ladder_tests PRIVATE LADDER_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
# Optimising test code takes longer than it saves; the library under test is still optimised,
# and so is the naive reference, where the tests spend their time.
target_compile_options(ladder_tests PRIVATE -O0)
set_source_files_properties(support/reference.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(ladder_tests PRIVATE ladder fmt::fmt GTest::gtest_main)
if(TARGET ladder_judge)
  target_link_libraries(ladder_tests PRIVATE ladder_judge)
  target_sources(ladder_tests PRIVATE ../apps/server/handler.cpp ../apps/server/query.cpp
    ../apps/server/router.cpp ../apps/server/scheduler.cpp)
  target_include_directories(ladder_tests PRIVATE ../apps)
else()
  set_source_files_properties(unit/judge_test.cpp unit/lesson_test.cpp unit/router_test.cpp
    unit/scheduler_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
# In two halves, which `ctest --parallel` runs at once.
foreach(shard 0 1)
  add_test(NAME library_${shard} COMMAND ladder_tests --gtest_brief=1)
  set_tests_properties(library_${shard} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${shard}")
endforeach()

# The manual's programs, as printed, but compiled as one that runs each in turn.
set(page ${PROJECT_SOURCE_DIR}/docs/cpp.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
set(program "")
set(calls "")
while(text MATCHES "```cpp\n([^`]*)```(.*)")
  set(text "${CMAKE_MATCH_2}")
  string(LENGTH "${program}" place)
  string(REPLACE "int main(" "void example_${place}(" example "${CMAKE_MATCH_1}")
  string(APPEND program "${example}")
  string(APPEND calls "example_${place}(); ")
endwhile()
string(APPEND program "int main() { ${calls}}\n")
file(CONFIGURE OUTPUT manual_example.cpp CONTENT "@program@" @ONLY)
add_executable(manual_example ${CMAKE_CURRENT_BINARY_DIR}/manual_example.cpp)
target_link_libraries(manual_example PRIVATE ladder::ladder)
