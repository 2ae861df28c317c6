#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "command.hpp"
#include "describe.hpp"

namespace ladder::app {
namespace {

std::vector<Parameter> options_of(const Command& command) {
  std::vector<Parameter> options = command.all_options();
  options.push_back({"help", "", "Show this command's options", Parameter::Type::flag});
  return options;
}

bool is_file(const Parameter& parameter) {
  return parameter.type == Parameter::Type::file || parameter.value == "FILE";
}

std::string spaced(const std::vector<std::string_view>& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

template <class Named>
std::string names_of(const std::vector<Named>& items, std::string_view dashes) {
  std::string names;
  for (const Named& item : items) names += fmt::format("{}{} ", dashes, item.name);
  return names;
}

std::string bash_case(const Command& command) {
  const std::vector<Parameter> options = options_of(command);
  std::string text = fmt::format("    {})\n      case $previous in\n", command.name);
  for (const Parameter& option : options) {
    if (option.value.empty()) continue;
    text += fmt::format(
        "        --{}) {} ;;\n", option.name,
        is_file(option) ? "files=yes" : fmt::format("offers='{}'", spaced(option.choices)));
  }
  const bool takes_file = std::ranges::any_of(command.operands, is_file);
  return text + fmt::format(
                    "        *) if [[ $current == -* ]]; then offers='{}'; {}fi ;;\n"
                    "      esac ;;\n",
                    names_of(options, "--"), takes_file ? "else files=yes; " : "");
}

/// `text` for use between single quotes, in a field that a colon or a bracket would end.
std::string zsh_field(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("\\:[]").find(letter) != std::string_view::npos) safe += '\\';
    safe += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return safe;
}

std::string zsh_action(const Parameter& parameter) {
  if (is_file(parameter)) return "_files";
  return parameter.choices.empty() ? " " : "(" + spaced(parameter.choices) + ")";
}

std::string zsh_case(const Command& command) {
  std::string text = fmt::format("  {}) _arguments -S", command.name);
  for (const Parameter& option : options_of(command)) {
    const bool is_flag = option.value.empty();
    text += fmt::format(" \\\n    '{}--{}{}[{}]", option.repeats ? "*" : "", option.name,
                        is_flag ? "" : "=", zsh_field(option.help));
    if (!is_flag) {
      text += fmt::format(":{}:{}", zsh_field(option.value), zsh_action(option));
    }
    text += '\'';
  }
  for (const Parameter& operand : command.operands) {
    text += fmt::format(" \\\n    '{}:{}:{}'", operand.repeats ? "*" : "", zsh_field(operand.help),
                        zsh_action(operand));
  }
  return text + " ;;\n";
}

}  // namespace

std::string bash_completion() {
  std::string text = R"(# bash completion for ladder
_ladder() {
  local current=$2 previous=$3 offers='' files=''
  # Bash splits --name=value into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  local command=${COMP_WORDS[1]}
  ((COMP_CWORD == 1)) && command=help
  case $command in
)";
  text += fmt::format("    help) offers='{}--help --version' ;;\n", names_of(all_commands(), ""));
  for (const Command& command : all_commands()) text += bash_case(command);
  return text + R"(  esac
  if [[ $files ]]; then
    compopt -o default 2>/dev/null
    COMPREPLY=()
  else
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
  fi
}
complete -F _ladder ladder
)";
}

std::string zsh_completion() {
  std::string text = "#compdef ladder\n\nlocal -a ladder_commands=(\n";
  for (const Command& command : all_commands()) {
    text += fmt::format("  '{}:{}'\n", command.name, zsh_field(command.summary));
  }
  text += R"()
if ((CURRENT == 2)); then
  _describe command ladder_commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
)";
  for (const Command& command : all_commands()) text += zsh_case(command);
  return text + "esac\n";
}

}  // namespace ladder::app
