# Defines ladder::ladder. It is a static library, so its users link what it links.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(ZLIB)
find_dependency(Iconv)
find_dependency(fmt 8)

list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_package(Utf8proc QUIET MODULE)
list(POP_FRONT CMAKE_MODULE_PATH)
if(NOT Utf8proc_FOUND)
  set(ladder_FOUND FALSE)
  set(ladder_NOT_FOUND_MESSAGE "ladder needs utf8proc; on Debian, install libutf8proc-dev")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/ladderTargets.cmake)
