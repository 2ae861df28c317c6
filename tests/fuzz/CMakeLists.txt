# A project of its own, since it needs Clang and the whole library built with coverage probes.
cmake_minimum_required(VERSION 3.22)
project(ladder_fuzz LANGUAGES CXX)

add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
                    -D_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=address,undefined)
add_subdirectory(../.. ladder)

add_executable(wordlist_fuzzer wordlist_fuzzer.cpp)
ladder_configure(wordlist_fuzzer)
target_link_libraries(wordlist_fuzzer PRIVATE ladder::ladder)
target_link_options(wordlist_fuzzer PRIVATE -fsanitize=fuzzer)
