# Run with `cmake -P` at build time. Writes OUTPUT, a C++ file that holds FILES (paths under ROOT,
# with commas between) as constant data, so that they cost nothing at start-up. NAMESPACE::FUNCTION()
# gives them.
if(NOT FUNCTION)
  set(NAMESPACE ladder::page)
  set(FUNCTION embedded_files)
endif()
string(REPLACE "," ";" files "${FILES}")
set(rows "")
foreach(path IN LISTS files)
  file(SIZE ${ROOT}/${path} size)
  file(READ ${ROOT}/${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND rows "    {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "// Made by cmake/EmbedFiles.cmake.
#include \"page/embedded.hpp\"

namespace ${NAMESPACE} {

constexpr page::EmbeddedFile files[] = {
${rows}};

std::span<const page::EmbeddedFile> ${FUNCTION}() { return files; }

}  // namespace ${NAMESPACE}
")
