# Builds fmt, the C++ runtime and the named libraries into a program or module, as far as this
# system has them as archives. It then needs only the C library, and starts sooner.
function(ladder_link_statically target)
  if(NOT LADDER_STATIC OR NOT CMAKE_BUILD_TYPE STREQUAL Release
     OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
  endif()
  if(NOT TARGET ladder_fmt)
    add_library(ladder_fmt STATIC ${ladder_SOURCE_DIR}/packaging/fmt_compiled.cpp)
    ladder_configure(ladder_fmt)
    target_compile_options(ladder_fmt PRIVATE -O2)
    target_link_libraries(ladder_fmt PRIVATE fmt::fmt)
  endif()
  # They come before the shared libraries, which are then not needed.
  target_link_libraries(${target} PRIVATE ladder ladder_fmt)
  foreach(name IN LISTS ARGN)
    find_library(LADDER_ARCHIVE_${name} lib${name}.a)
    if(LADDER_ARCHIVE_${name})
      target_link_libraries(${target} PRIVATE ${LADDER_ARCHIVE_${name}})
    endif()
  endforeach()
  target_link_options(${target} PRIVATE LINKER:--as-needed,--gc-sections)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
                  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(IS_ABSOLUTE "${runtime}")
    # A module must share the unwinder with the program that loads it.
    target_link_options(${target} PRIVATE -static-libstdc++
      $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-static-libgcc>)
  endif()
endfunction()
