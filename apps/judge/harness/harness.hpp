// Calls a C++ solution. The linker sends main() here, so the solution may have one of its own.
// clang-format off
// judge-language: C++
// judge-extensions: .cpp .cc .cxx .c++ .hpp .h
// judge-comment: //
// judge-needs: g++
// judge-package: g++
// judge-build: g++ -std=gnu++20 -O1 -D_GLIBCXX_ASSERTIONS -Werror=return-type -fmax-errors=1 -DCALL='@CALL@' -Wl,--wrap=main -o program -x c++ harness.hpp
// judge-check: g++ -std=gnu++20 -fsyntax-only -Werror=return-type -fmax-errors=2 -include harness.hpp solution.cpp
// judge-run: ./program
// clang-format on
#include <bits/stdc++.h>
using namespace std;

namespace ladder_harness {

string text_of(long long number) { return to_string(number); }

template <class Ladders>
  requires(!is_arithmetic_v<Ladders>)
string text_of(const Ladders& ladders) {
  string text;
  for (const auto& ladder : ladders) {
    for (const string& word : ladder) text += word + ' ';
    text += ';';
  }
  return text;
}

template <class Solve>
string reply(Solve solve, string from, string to, vector<string> words) {
  if constexpr (is_invocable_v<Solve, string&, string&, vector<string>&>) {
    return text_of(solve(from, to, words));
  } else if constexpr (is_invocable_v<Solve, string&, string&, unordered_set<string>&>) {
    unordered_set<string> set(words.begin(), words.end());
    return text_of(solve(from, to, set));
  } else {
    static_assert(is_invocable_v<Solve, vector<string>&, string&>,
                  "the function must be public, and take the problem's arguments");
    return text_of(solve(words, to));
  }
}

template <class Solve>
int serve(Solve solve) {
  ifstream cases("/dev/fd/3");
  ofstream replies("/dev/fd/4");
  replies << "ready" << endl;
  for (string line, from, to; getline(cases, line);) {
    istringstream words(line);
    words >> from >> to;
    try {
      replies << "=" + reply(solve, from, to, {istream_iterator<string>(words), {}}) << endl;
    } catch (const bad_alloc&) {
      replies << "!memory" << endl;
    }
  }
  return 0;
}

}  // namespace ladder_harness

#ifdef CALL
#include "solution.cpp"

// Not `int`, which some solutions redefine.
extern "C" signed __wrap_main() {
  return ladder_harness::serve([](auto&... all) -> decltype(CALL(all...)) { return CALL(all...); });
}
#endif
