// Answers as JSON, for the command line and the server alike.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/answer.hpp>
#include <ladder/lexicon.hpp>

namespace ladder::report {

/// Receives a long report piece by piece.
using Sink = std::function<void(std::string_view)>;

/// An answer, with whatever else was asked for.
struct Solution {
  Answer answer{};
  bool with_cost = false;
  std::optional<std::string> count{};
  std::vector<std::string> suggestions{};  ///< Near spellings of an unlisted end.
};

std::string solution_json(const Solution& solution);

/// The same, with the first `limit` of `ladders` and whether more remain.
void write_solution_json(const Solution& solution, Ladders ladders, std::size_t limit,
                         const Sink& sink);

std::string neighbors_json(std::string_view word, const std::vector<std::string>& neighbors);
void write_word_array(const Lexicon& lexicon, const Sink& sink);
void write_words_json(const Lexicon& lexicon, const Sink& sink);
std::string error_json(std::string_view message);

/// `text` as a JSON string, quotation marks included.
std::string json_string(std::string_view text);
std::string json_strings(const std::vector<std::string>& texts);

}  // namespace ladder::report
