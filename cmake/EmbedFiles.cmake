# Run with `cmake -P` at build time. Writes OUTPUT, a C++ file that holds FILES (paths under ROOT,
# with commas between) as constant data, so that they cost nothing at start-up.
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

namespace ladder::page {

constexpr EmbeddedFile files[] = {
${rows}};

std::span<const EmbeddedFile> embedded_files() { return files; }

}  // namespace ladder::page
")
