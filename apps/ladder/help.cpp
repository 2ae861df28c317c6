#include "help.hpp"

#include <fmt/format.h>

#include "word_source.hpp"

namespace ladder::app {
namespace {

/// A term, and beside it its meaning, wrapped to a terminal's width.
std::string entry(std::string_view term, std::string_view meaning, std::size_t indent = 24) {
  constexpr std::size_t columns = 80;
  std::string text = fmt::format("  {:<{}}", term, indent - 3);
  std::size_t column = text.size();
  while (!meaning.empty()) {
    const std::string_view word = meaning.substr(0, meaning.find(' '));
    meaning.remove_prefix(std::min(meaning.size(), word.size() + 1));
    if (column + 1 + word.size() > columns) {
      column = indent - 1;
      text += '\n' + std::string(column, ' ');
    }
    text.append(" ").append(word);
    column += 1 + word.size();
  }
  return text + '\n';
}

std::string entries(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    std::string meaning(option.help);
    if (!option.choices.empty()) meaning += fmt::format(". One of {}", one_of(option.choices));
    text += entry(fmt::format("{} {}", option.name, option.value), meaning);
  }
  return text;
}

}  // namespace

std::string program_help() {
  std::string text =
      "ladder turns one word into another a letter at a time, through listed words.\n\n"
      "Usage: ladder COMMAND [options]\n\nCommands:\n";
  for (const Command& command : all_commands()) text += entry(command.name, command.summary, 14);
  return text +
         "\nTry: ladder solve cold warm\n"
         "'ladder COMMAND --help' gives a command's options, and 'ladder --version' the version.\n"
         "Exit status: 0 for yes, 1 for a sound no, 2 for an error.\n";
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("{}.\n\nUsage: {}\n", command.summary, usage(command));
  for (const Operand& operand : command.operands) text += entry(operand.name, operand.help);
  text += "\nOptions:\n" + entries(command.options) + entries(general_options());
  if (command.takes_word_list) text += "\nWord list:\n" + entries(word_list_options());
  return text + fmt::format("\nExample: {}\n", command.example);
}

std::string usage(const Command& command) {
  std::string text = fmt::format("ladder {}", command.name);
  for (const Operand& operand : command.operands) {
    const std::string name = fmt::format("{}{}", operand.name, operand.repeats ? "..." : "");
    text += operand.optional ? " [" + name + "]" : " " + name;
  }
  return text + " [options]";
}

std::string one_of(const std::vector<std::string_view>& choices) {
  std::string text;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    if (at > 0) text += at + 1 == choices.size() ? " or " : ", ";
    text += choices[at];
  }
  return text;
}

}  // namespace ladder::app
