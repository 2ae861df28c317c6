add_library(ladder STATIC)
add_library(ladder::ladder ALIAS ladder)
ladder_configure(ladder)
ladder_add_folders(ladder base text lexicon graph search methods analysis puzzle wordlist api)
target_include_directories(ladder PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_libraries(ladder PRIVATE
  Threads::Threads ZLIB::ZLIB Iconv::Iconv fmt::fmt Utf8proc::Utf8proc
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)

# What only the command needs: the lesson, and answers as JSON, tables and pages.
if(LADDER_BUILD_APP)
  add_library(ladder_report STATIC)
  ladder_configure(ladder_report)
  ladder_add_folders(ladder_report lesson report)
  target_link_libraries(ladder_report PUBLIC ladder fmt::fmt nlohmann_json::nlohmann_json)
  include(lesson/Embed.cmake OPTIONAL)
endif()
include(wordlist/Dependencies.cmake OPTIONAL)
