find_package(CLI11 2.1 REQUIRED)

# What the command's objects need. The tool that writes its manual is made of them too.
function(ladder_link_command target)
  target_link_libraries(${target} PRIVATE
    ladder_judge ladder_service Threads::Threads ${CMAKE_DL_LIBS})
  if(LADDER_BUILD_JUDGE)
    find_library(LADDER_MINIZIP_LIBRARY minizip REQUIRED)
    target_link_libraries(${target} PRIVATE ladder_solution)
    ladder_link_statically(${target} minizip utf8proc z)
    target_link_libraries(${target} PRIVATE ${LADDER_MINIZIP_LIBRARY} ZLIB::ZLIB)
  else()
    ladder_link_statically(${target} utf8proc z)
  endif()
endfunction()

add_executable(ladder_app)
ladder_configure(ladder_app)
ladder_precompile(ladder_app)
ladder_add_folders(ladder_app . commands ../server)
ladder_cold(. commands)
set_target_properties(ladder_app PROPERTIES
  OUTPUT_NAME ladder RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(ladder_app PRIVATE . ..)
target_link_libraries(ladder_app PRIVATE CLI11::CLI11 Boost::headers)
ladder_link_command(ladder_app)
if(LADDER_BUILD_JUDGE)
  find_path(LADDER_MINIZIP_INCLUDE minizip/unzip.h REQUIRED)
  ladder_add_folders(ladder_app ../judge)
  ladder_cold(../judge)
  # At that level GCC 12 sees uninitialised members inside <regex>.
  set_property(SOURCE ../judge/submissions.cpp APPEND PROPERTY COMPILE_OPTIONS
               $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  set_property(SOURCE commands.cpp APPEND PROPERTY COMPILE_DEFINITIONS LADDER_HAS_JUDGE)
  target_include_directories(ladder_app SYSTEM PRIVATE ${LADDER_MINIZIP_INCLUDE})
else()
  set_source_files_properties(commands/judge.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
set_source_files_properties(parse.cpp PROPERTIES
  COMPILE_DEFINITIONS LADDER_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread" AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC warns that it cannot follow Asio's fences. Asio's mutexes order the same handlers.
  set_property(SOURCE ../server/http.cpp APPEND PROPERTY COMPILE_OPTIONS -Wno-tsan)
endif()
