// From a word list to a textbook method's input, and from its name to its code.
#pragma once

#include <string_view>

#include <ladder/textbook.hpp>

#include "methods/alphabet.hpp"
#include "methods/bidirectional.hpp"
#include "methods/exhaustive.hpp"
#include "methods/scan.hpp"
#include "methods/wildcard.hpp"
#include "text/alphabet.hpp"

namespace ladder::methods {

/// `from` and `to` are normalised. `alphabet` starts empty, and afterwards spells the words.
Problem make_problem(const Lexicon& lexicon, std::string_view from, std::string_view to,
                     text::Alphabet& alphabet, const Control& control);

/// Throws OverBudget if the wildcard method's patterns would take gigabytes.
void check_patterns_fit(const Problem& problem);

Words run(Method method, const Problem& problem, auto& watch) {
  switch (method) {
    case Method::exhaustive:
      return exhaustive(problem, watch);
    case Method::scan:
      return scan(problem, watch);
    case Method::alphabet:
      return alphabet(problem, watch);
    case Method::wildcard:
      check_patterns_fit(problem);
      return wildcard(problem, watch);
    case Method::bidirectional:
      break;
  }
  return bidirectional(problem, watch);
}

}  // namespace ladder::methods
