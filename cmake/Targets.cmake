# The settings that every target of ours shares. None of them reaches a project that uses ladder.
function(ladder_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${ladder_SOURCE_DIR}/src)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
      $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
      $<$<AND:$<BOOL:${LADDER_ASSERTIONS}>,$<CONFIG:Release>>:-UNDEBUG>
      $<$<BOOL:${LADDER_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping or huge copies in `"text" + std::string` (GCC bug 105651).
    target_compile_options(${target} PRIVATE
      -Wno-restrict "$<$<CONFIG:Release>:-Wno-stringop-overflow;-Wno-array-bounds>")
  endif()
endfunction()

# Adds every .cpp file in the named folders, which are relative to the caller's.
function(ladder_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

# The same, but compiles each folder as one file, so that the templates that its files share are
# instantiated and optimised once. Their file-local names must then differ. CMAKE_UNITY_BUILD would
# write absolute paths, which ccache cannot share between checkouts. The word UnifiedSource in a
# name tells Clang's analyser to look into the files that it includes.
function(ladder_add_unity_folders target)
  if(NOT LADDER_UNITY)
    ladder_add_folders(${target} ${ARGN})
    return()
  endif()
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${ladder_SOURCE_DIR}/src
         ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    foreach(source IN LISTS sources)
      get_source_file_property(alone ${ladder_SOURCE_DIR}/src/${source} SKIP_UNITY_BUILD_INCLUSION)
      if(alone)
        list(REMOVE_ITEM sources ${source})
        target_sources(${target} PRIVATE ${ladder_SOURCE_DIR}/src/${source})
      endif()
    endforeach()
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    list(JOIN sources "" includes)
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/${folder}.UnifiedSource.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "@includes@" @ONLY)
    target_sources(${target} PRIVATE ${unit})
    # GCC takes an included .cpp file for a header, where an unnamed namespace would be a mistake.
    set_property(SOURCE ${unit} APPEND PROPERTY COMPILE_OPTIONS
                 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endforeach()
endfunction()

# Marks targets, or files and folders relative to the caller's, as code whose speed does not
# matter. -Og is the lowest level that can share an optimised precompiled header. Emscripten's
# build is optimised for size throughout.
function(ladder_cold)
  if(EMSCRIPTEN OR NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  set(level $<$<CONFIG:Release>:-Og>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13
     AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # The optimised header was made with it, and would not be used without.
    list(APPEND level $<$<CONFIG:Release>:-munroll-only-small-loops>)
  endif()
  foreach(item IN LISTS ARGN)
    if(TARGET ${item})
      target_compile_options(${item} PRIVATE ${level})
    else()
      file(GLOB inside ${CMAKE_CURRENT_SOURCE_DIR}/${item}/*.cpp)
      set_property(SOURCE ${item} ${inside} ${CMAKE_CURRENT_BINARY_DIR}/${item}.UnifiedSource.cpp
                   APPEND PROPERTY COMPILE_OPTIONS ${level})
    endif()
  endforeach()
endfunction()

# Parses the common headers once for all targets. A target that names further headers, such as
# <nlohmann/json.hpp>, gets a precompiled header of its own.
function(ladder_precompile target)
  # Otherwise Clang refuses a header that ccache has restored.
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  if(target STREQUAL ladder_words OR ARGN)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <functional> <map> <memory>
      <optional> <span> <string> <unordered_map> <vector> <filesystem> <chrono> <fmt/format.h>
      ${ARGN})
  else()
    target_precompile_headers(${target} REUSE_FROM ladder_words)
    # A program's -fPIE would not match the header's -fPIC.
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  endif()
endfunction()
