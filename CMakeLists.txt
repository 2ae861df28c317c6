cmake_minimum_required(VERSION 3.22)
project(ladder VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Word-ladder engine: solver, puzzle maker, lesson and graph statistics")

option(LADDER_BUILD_APP "Build the ladder command" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_BUILD_TESTS "Build the tests" OFF)
option(LADDER_BUILD_BENCH "Build the benchmarks" OFF)
option(LADDER_BUILD_PYTHON "Build the Python module" OFF)
option(LADDER_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
if(LADDER_BUILD_APP)
  add_subdirectory(apps/ladder)
endif()
if(LADDER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LADDER_BUILD_BENCH)
  add_subdirectory(bench)
endif()
