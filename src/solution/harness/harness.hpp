// Calls a C++ solution, which may use all of the standard library without including it. It needs
// neither libstdc++ nor exceptions, so it also compiles for WebAssembly.
#pragma once

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

using namespace std;

namespace ladder_harness {

template <class Answer>
string text_of(const Answer& answer) {
  string text;
  if constexpr (is_arithmetic_v<Answer>) {
    text = to_string(static_cast<long long>(answer));
  } else if constexpr (requires { text += answer; }) {
    text += answer;
  } else if constexpr (requires { text += *answer.begin(); }) {
    for (const auto& word : answer) text += word + ' ';
  } else if constexpr (requires { answer.begin(); }) {
    for (const auto& ladder : answer) text += text_of(ladder) + ';';
  }
  return text;
}

template <class Solve, class... Arguments>
string call(Solve solve, Arguments... arguments) {
  if constexpr (is_void_v<invoke_result_t<Solve, Arguments&...>>) {
    solve(arguments...);
    return "";
  } else {
    return text_of(solve(arguments...));
  }
}

/// Gives the function from a case to its reply, for the first of the containers that `solve` takes.
template <class Words, class... Others, class Solve>
function<string(const string&, const string&, const vector<string>&)> caller(Solve solve) {
  if constexpr (is_invocable_v<Solve, string&, string&, Words&>) {
    return [=](auto& from, auto& to, auto& words) {
      return call(solve, from, to, Words(words.begin(), words.end()));
    };
  } else if constexpr (is_invocable_v<Solve, Words&, string&>) {
    return [=](auto&, auto& to, auto& words) {
      return call(solve, Words(words.begin(), words.end()), to);
    };
  } else if constexpr (sizeof...(Others) > 0) {
    return caller<Others...>(solve);
  } else {
    return nullptr;
  }
}

template <class Solve>
int serve(Solve solve) {
  const auto reply = caller<vector<string>, unordered_set<string>, set<string>>(solve);
  if (!reply) {
    fputs("solution.cpp: the function must be public, and take the problem's arguments", stderr);
    return 65;
  }
  FILE* cases = fdopen(3, "r");
  FILE* replies = fdopen(4, "w");
  char* line = nullptr;
  size_t capacity = 0;
  for (string answer = "ready";;) {
    cout.flush();
    fflush(stdout);
    fprintf(replies, "%s\n", answer.c_str());
    fflush(replies);
    if (getline(&line, &capacity, cases) < 0) return 0;
    // A stream is so slow in WebAssembly that it would hide how the solution's time grows.
    const string from = strtok(line, " ");
    const string to = strtok(nullptr, " \n");
    vector<string> words;
    while (const char* word = strtok(nullptr, " \n")) words.emplace_back(word);
    answer = "=" + reply(from, to, words);
  }
}

}  // namespace ladder_harness
