# The targets of cmake/Dependencies.cmake, for Emscripten. Its own ports need the internet, so these
# come from the system's packages: headers as they are, and the two C libraries as source.
set(LADDER_SOURCES ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Holds the folders utf8proc and zlib")
set(LADDER_HEADERS /usr/include CACHE PATH "Holds the folders boost, fmt and nlohmann")
enable_language(C)

# Nothing is linked at run time, and position-independent WebAssembly is larger and slower.
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")
set(CMAKE_CXX_COMPILE_OPTIONS_PIE "")

# The folder itself also has the system's C library, which must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost fmt nlohmann)
  file(CREATE_LINK ${LADDER_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
foreach(target Boost::headers fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv Threads::Threads)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

add_library(utf8proc STATIC ${LADDER_SOURCES}/utf8proc/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${LADDER_SOURCES}/utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
add_library(Utf8proc::Utf8proc ALIAS utf8proc)

set(zlib adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zlib PREPEND ${LADDER_SOURCES}/zlib/)
add_library(zlib STATIC ${zlib})
target_include_directories(zlib SYSTEM PUBLIC ${LADDER_SOURCES}/zlib)
target_compile_options(zlib PRIVATE -Wno-deprecated-non-prototype)
add_library(ZLIB::ZLIB ALIAS zlib)
