#include "ladder_text.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace ladder::app {
namespace {

struct Step {
  std::string word;  ///< With the new letter in colour, if that is allowed.
  std::string change;
};

Step describe_step(std::string_view before, std::string_view after, bool colour) {
  const std::vector<std::string_view> old_letters = letters_of(before);
  const std::vector<std::string_view> new_letters = letters_of(after);
  const auto [gone, come] =
      std::mismatch(old_letters.begin(), old_letters.end(), new_letters.begin(), new_letters.end());
  Step step{std::string(after), ""};
  if (new_letters.size() < old_letters.size()) {
    step.change = fmt::format("- {}", *gone);
    return step;
  }
  if (new_letters.size() > old_letters.size()) {
    step.change = fmt::format("+ {}", *come);
  } else if (std::equal(gone + 1, old_letters.end(), come + 1)) {
    step.change = fmt::format("{} → {}", *gone, *come);
  } else {
    step.change = "anagram";
    return step;
  }
  if (colour) {
    step.word.replace(come->data() - after.data(), come->size(),
                      fmt::format("\x1b[1;4;36m{}\x1b[0m", *come));
  }
  return step;
}

std::string island(const std::string& word, std::size_t size) {
  return size == 1
             ? text::quote(word) + " has no neighbours"
             : fmt::format("{} is on an island of {}", text::quote(word), counted(size, "word"));
}

}  // namespace

void print_ladder(Console& console, const Ladder& ladder) {
  std::size_t width = 0;
  for (const std::string& word : ladder) width = std::max(width, text::display_width(word));
  Output& out = console.out();
  out.line("{}", ladder[0]);
  for (std::size_t at = 1; at < ladder.size(); ++at) {
    const Step step = describe_step(ladder[at - 1], ladder[at], console.colour());
    const std::string padding(width - text::display_width(ladder[at]), ' ');
    out.line("{}{}   {}", step.word, padding, step.change);
  }
  out.line("{}", steps_and_length(ladder.size() - 1));
}

std::string explain(const Gap& gap, const WordSource& source) {
  const std::string from = text::quote(gap.from);
  const std::string to = text::quote(gap.to);
  switch (gap.reason) {
    case Reason::end_avoided: {
      const bool first = std::binary_search(source.avoid().begin(), source.avoid().end(), gap.from);
      return fmt::format("{} is one of the words to avoid.", first ? from : to);
    }
    case Reason::different_lengths:
      return fmt::format("{} has {} and {} has {}. Try --moves change,add-drop.", from,
                         counted(text::count_letters(gap.from), "letter"), to,
                         text::count_letters(gap.to));
    case Reason::end_not_in_list: {
      const std::vector<std::string> near = source.suggestions(gap.to);
      return source.why_unlisted(gap.to) + "." +
             (near.empty() ? "" : " Did you mean " + report::join(near, ", ") + "?");
    }
    case Reason::not_connected:
      break;
  }
  return fmt::format("The words are not connected: {}, and {}.", island(gap.from, gap.from_island),
                     island(gap.to, gap.to_island));
}

}  // namespace ladder::app
