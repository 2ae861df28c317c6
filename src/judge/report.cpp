#include "judge/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "format/cell.hpp"
#include "format/json.hpp"
#include "format/phrases.hpp"
#include "lesson/slips.hpp"
#include "text/unicode.hpp"

namespace ladder::judge {
namespace {

constexpr std::size_t most_words_shown = 200;

/// A solution's own words, which must not steer the terminal.
std::string safe_lines(const std::string& text, std::string_view indent) {
  std::string safe;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::ranges::replace(line, '\t', ' ');
    safe += fmt::format("{}{}\n", indent, text::printable(line));
  }
  return safe;
}

std::string array_text(const Words& words) {
  return words.empty() ? "[]" : fmt::format("[\"{}\"]", fmt::join(words, "\",\""));
}

std::string reply_text(const Reply& reply) {
  if (const auto* number = std::get_if<std::int64_t>(&reply)) return std::to_string(*number);
  if (const auto* other = std::get_if<std::string>(&reply)) {
    return other->empty() ? "nothing" : text::quote(*other);
  }
  const auto& ladders = std::get<std::vector<Ladder>>(reply);
  Words shown;
  for (const Ladder& ladder : ladders) {
    if (shown.size() == 6) {
      shown.push_back(fmt::format("… {} in all", format::with_commas(ladders.size())));
      break;
    }
    shown.push_back(text::printable(array_text(ladder)));
  }
  return fmt::format("[{}]", fmt::join(shown, ","));
}

std::string got_text(const Failure& failure) {
  const Run& run = failure.run;
  if (run.verdict == Verdict::too_slow) {
    return fmt::format("no answer within {:.1f} s", failure.seconds_allowed);
  }
  if (run.verdict == Verdict::out_of_memory) {
    return fmt::format("no answer within {} MB", most_megabytes);
  }
  return run.verdict == Verdict::crashed ? "a crash" : reply_text(run.reply);
}

std::string words_text(const Words& words) {
  if (words.size() > most_words_shown) {
    return fmt::format("{} of them; --json lists them", format::with_commas(words.size()));
  }
  return words.empty() ? "none" : format::comma_list(words);
}

std::string leetcode_text(const Problem& problem, const Case& input) {
  if (problem.is_lock()) return fmt::format("{}\n\"{}\"\n", array_text(input.words), input.to);
  return fmt::format("\"{}\"\n\"{}\"\n{}\n", input.from, input.to, array_text(input.words));
}

/// The command that plays the case, or else the slip on a case of its own. Empty if neither can be.
std::string explain_command(const Judgement& judgement) {
  const Problem& problem = judgement.problem;
  std::string command;
  const auto& failure = judgement.failure;
  if (failure && !failure->input.words.empty() && failure->input.words.size() <= most_words_shown) {
    Case input = failure->input;
    if (problem.any_end && std::ranges::count(input.words, input.to) == 0) {
      input.words.push_back(input.to);
    }
    command =
        fmt::format(" {} {} {} {}", input.from, input.to,
                    problem.is_lock() ? "--lock --avoid" : "--words", fmt::join(input.words, ","));
    if (problem.is_lock()) return "ladder explain" + command;
  }
  if (judgement.slip &&
      std::ranges::count(lesson::all_slips(), judgement.slip->name, &lesson::Slip::name) > 0) {
    command += fmt::format(" --slip {}", judgement.slip->name);
  }
  return command.empty() ? "" : "ladder explain" + command;
}

std::string failure_text(const Problem& problem, const Failure& failure) {
  const Case& input = failure.input;
  const Ladder ladder = shortest_ladder(problem, input);
  std::string text;
  const auto row = [&](std::string_view label, const std::string& value) {
    text += fmt::format("  {:<10} {}\n", label, value);
  };
  row("from", input.from);
  row("to", input.to);
  row(problem.is_lock() ? "dead ends" : "words", words_text(input.words));
  row("expected", reply_text(right_reply(problem, input)));
  row("got", got_text(failure));
  row("shortest", ladder.empty()                     ? "there is no ladder"
                  : ladder.size() > most_words_shown ? format::counted(ladder.size(), "word")
                                                     : format::on_one_line(ladder));
  if (!failure.is_repeatable) text += "\nIt fails on this case only some of the time.\n";
  if (failure.earlier.size() > 1) text += "\nIt fails only after the cases before this one.\n";
  return text;
}

std::string speed_text(const Growth& growth, const Judgement& judgement) {
  std::string text = fmt::format("On {} it takes {:.1f} ms", format::counted(growth.words, "word"),
                                 1000 * growth.seconds);
  if (const auto ratio = judgement.ratio()) {
    text += fmt::format(", about {:.1f} times as long as our own solution", *ratio);
  }
  if (growth.exponent) text += fmt::format(".\nIts time grows as N^{:.1f}", *growth.exponent);
  const auto& ours = judgement.reference_growth;
  if (growth.exponent && ours && ours->exponent) {
    text += fmt::format("; a hash lookup gives N^{:.1f}", *ours->exponent);
  }
  return text + ".\n";
}

std::string headline(const Judgement& judgement) {
  constexpr std::array verdicts{"Accepted",      "Wrong answer", "Too slow",
                                "Out of memory", "Crashed",      "Does not compile"};
  const std::string text =
      fmt::format("{}: problem {}{}", verdicts.at(static_cast<std::size_t>(judgement.verdict)),
                  judgement.problem.number, judgement.problem.any_end ? " in its older form" : "");
  if (judgement.failure) return text + ". The smallest failing case found:\n";
  if (judgement.verdict != Verdict::accepted) return text + ".\n";
  if (judgement.passed == judgement.cases) {
    return fmt::format("{}, all {} cases.\n", text, judgement.cases);
  }
  return fmt::format("{}, but there was time for only {} of the {} cases.\n", text,
                     judgement.passed, judgement.cases);
}

/// Breaks one paragraph of ASCII into lines of at most 80 columns.
std::string wrapped(std::string text) {
  for (std::size_t start = 0; text.size() - start > 80; ++start) {
    start = text.rfind(' ', start + 80);
    text[start] = '\n';
  }
  return text + '\n';
}

std::string decimal(const std::optional<double>& number, std::string_view otherwise) {
  return number ? fmt::format("{:.2f}", *number) : std::string(otherwise);
}

std::optional<double> exponent_of(const Judgement& judgement) {
  return judgement.growth ? judgement.growth->exponent : std::nullopt;
}

void write_reply(format::JsonWriter& json, std::string_view key, Reply reply) {
  if (auto* other = std::get_if<std::string>(&reply)) *other = text::printable(*other);
  if (auto* ladders = std::get_if<std::vector<Ladder>>(&reply)) {
    for (Ladder& ladder : *ladders) {
      for (std::string& word : ladder) word = text::printable(word);
    }
  }
  std::visit([&](const auto& value) { json.field(key, value); }, reply);
}

void write_failure(format::JsonWriter& json, const Problem& problem, const Failure& failure) {
  json.field("from", failure.input.from);
  json.field("to", failure.input.to);
  json.field("words", failure.input.words);
  write_reply(json, "expected", right_reply(problem, failure.input));
  if (failure.run.has_reply()) {
    write_reply(json, "got", failure.run.reply);
  } else {
    json.raw_field("got", "null");
  }
  json.field("ladder", shortest_ladder(problem, failure.input));
}

/// The heading and one row a report. The first `columns_in_a_table` suit a terminal.
constexpr std::size_t columns_in_a_table = 7;
std::vector<Words> rows_of(std::span<const Report> reports) {
  std::vector<Words> rows{{"file", "problem", "verdict", "slip", "ratio", "growth", "case",
                           "expected", "got", "detail"}};
  for (const auto& [file, judgement, error] : reports) {
    Words& row = rows.emplace_back(Words{text::printable(file), "", "not_judged"});
    row.resize(rows[0].size());
    row[9] = error;
    if (!judgement) continue;
    row[1] = std::to_string(judgement->problem.number);
    row[2] = to_string(judgement->verdict);
    row[3] = judgement->slip ? judgement->slip->name : "";
    row[4] = decimal(judgement->ratio(), "");
    row[5] = decimal(exponent_of(*judgement), "");
    row[9] = text::printable(judgement->detail.substr(0, judgement->detail.find('\n')));
    if (const auto& failure = judgement->failure) {
      const Case& input = failure->input;
      row[6] = fmt::format("{} to {} [{}]", input.from, input.to,
                           input.words.size() > 8 ? format::counted(input.words.size(), "word")
                                                  : format::comma_list(input.words));
      row[7] = reply_text(right_reply(judgement->problem, input));
      row[8] = got_text(*failure);
    }
  }
  return rows;
}

std::string full_text(const Judgement& judgement) {
  const auto& failure = judgement.failure;
  std::string text = headline(judgement);
  if (failure) text += '\n' + failure_text(judgement.problem, *failure);
  if (!judgement.detail.empty()) text += '\n' + safe_lines(judgement.detail, "  ");
  if (judgement.growth) text += '\n' + speed_text(*judgement.growth, judgement);
  if (const auto& slip = judgement.slip) {
    text += '\n' + wrapped(fmt::format("It behaves like a solution that {} ({}). {}",
                                       slip->likeness, slip->name, slip->reason));
  }
  if (failure && failure->input.words.size() <= most_words_shown) {
    const bool has_one_before = failure->earlier.size() == 1;
    text += has_one_before ? "\nTo paste into LeetCode, the case before it and then this one:\n\n" +
                                 leetcode_text(judgement.problem, failure->earlier[0])
                           : "\nTo paste into LeetCode:\n\n";
    text += leetcode_text(judgement.problem, failure->input);
  }
  if (const std::string command = explain_command(judgement); !command.empty()) {
    text += fmt::format("\nTo watch it:\n\n  {}\n", command);
  }
  return text;
}

std::string table_text(std::span<const Report> reports) {
  const std::vector<Words> rows = rows_of(reports);
  std::array<std::size_t, columns_in_a_table> widths{};
  for (const Words& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) {
      widths[at] = std::max(widths[at], text::display_width(row[at]));
    }
  }
  std::string table;
  for (const Words& row : rows) {
    std::string line;
    for (std::size_t at = 0; at < widths.size(); ++at) {
      line += row[at] + std::string(widths[at] + 2 - text::display_width(row[at]), ' ');
    }
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

}  // namespace

std::string report_text(std::span<const Report> reports) {
  const auto& first = reports[0].judgement;
  return reports.size() == 1 && first ? full_text(*first) : table_text(reports);
}

std::string report_json(const Report& report) {
  return format::json_object([&](format::JsonWriter& json) {
    const auto text_or_null = [&](std::string_view key, std::string_view text) {
      json.field(key, text.empty() ? std::nullopt : std::optional(text));
    };
    json.field("file", text::printable(report.file));
    if (!report.judgement) return json.field("error", report.error);
    const Judgement& judgement = *report.judgement;
    json.field("problem", judgement.problem.number);
    json.field("verdict", to_string(judgement.verdict));
    if (const auto& failure = judgement.failure) {
      json.field("case", [&] { write_failure(json, judgement.problem, *failure); });
    } else {
      json.raw_field("case", "null");
    }
    text_or_null("slip", judgement.slip ? judgement.slip->name : "");
    json.raw_field("growth", decimal(exponent_of(judgement), "null"));
    json.raw_field("ratio", decimal(judgement.ratio(), "null"));
    json.field("cases", judgement.cases);
    json.field("passed", judgement.passed);
    text_or_null("detail", safe_lines(judgement.detail, ""));
    text_or_null("explain", explain_command(judgement));
  });
}

std::string report_csv(std::span<const Report> reports) {
  std::string csv;
  for (Words& row : rows_of(reports)) {
    for (std::string& cell : row) {
      // A lone -1 is a number to a spreadsheet, and needs no guard.
      if (cell != "-1") cell = format::cell(cell);
    }
    csv += fmt::format("{}\n", fmt::join(row, ","));
  }
  return csv;
}

}  // namespace ladder::judge
