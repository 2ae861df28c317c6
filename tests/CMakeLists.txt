find_package(GTest REQUIRED)

add_executable(ladder_tests)
ladder_configure(ladder_tests)
ladder_add_folders(ladder_tests unit support)
target_include_directories(ladder_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ladder_tests PRIVATE LADDER_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
# Optimising test code takes longer than it saves; the library under test is still optimised,
# and so is the naive reference, where the tests spend their time.
target_compile_options(ladder_tests PRIVATE -O0)
set_source_files_properties(support/reference.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_link_libraries(ladder_tests PRIVATE ladder fmt::fmt GTest::gtest_main)
add_test(NAME library COMMAND ladder_tests --gtest_brief=1)
