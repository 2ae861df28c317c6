# The settings that every target of ours shares. None of them reaches a project that uses ladder.
function(ladder_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${ladder_SOURCE_DIR}/src)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
      $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
      $<$<BOOL:${LADDER_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping copies in `"text" + std::string` (GCC bug 105651).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Adds every .cpp file in the named folders, which are relative to the caller's.
function(ladder_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

# Most of a file's compile time goes on these headers, so they are parsed once for all targets.
function(ladder_precompile target)
  if(target STREQUAL ladder_words)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <functional> <map> <memory>
      <optional> <span> <string> <unordered_map> <vector> <filesystem> <chrono> <fmt/format.h>)
  else()
    target_precompile_headers(${target} REUSE_FROM ladder_words)
    # A program's -fPIE would not match the header's -fPIC.
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  endif()
endfunction()
