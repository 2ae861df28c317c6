// Usage: ladder_describe VERSION MANUAL BASH ZSH. The build runs it to write those three files.

#include <cstdio>
#include <fstream>

#include "describe.hpp"

namespace {

bool write(const char* path, const std::string& text) {
  if (std::ofstream(path) << text << std::flush) return true;
  std::perror(path);
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace ladder::app;
  if (argc != 5) {
    std::fputs("usage: ladder_describe VERSION MANUAL BASH ZSH\n", stderr);
    return 2;
  }
  const bool written = write(argv[2], manual_page(argv[1])) && write(argv[3], bash_completion()) &&
                       write(argv[4], zsh_completion());
  return written ? 0 : 2;
}
