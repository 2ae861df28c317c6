// Parameters, and the values that a door was given for them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message.hpp"

namespace ladder::service {

/// One row of a request's table. It gives an option with its help, manual entry and completion,
/// and a parameter of the routes and of Python.
struct Parameter {
  enum class Type {
    flag,
    text,
    number,
    word,   ///< One word, which may not have a control character.
    words,  ///< Words with commas between.
    file,   ///< A path in the command; the file's contents in a route.
  };

  /// The `value` of a number that may also be a range, such as "4-6".
  static constexpr std::string_view range = "N|A-B";

  std::string_view name;   ///< Such as "any-end".
  std::string_view value;  ///< What help calls its value, such as "N". Empty for a flag.
  std::string_view help;
  Type type = Type::text;
  std::vector<std::string_view> choices{};  ///< If not empty, the only values allowed.
  bool repeats = false;
  bool is_operand = false;      ///< Required; the command takes it by position.
  bool is_list_option = false;  ///< One of those that choose the word list.
  /// For an operand: the options that can take its place.
  std::vector<std::string_view> unless{};
};

struct Argument {
  std::string name;
  std::string value{};  ///< A flag is on if this is empty, "1" or "true".
  /// It came as a program's value, not as typed text: it is one word, whatever it holds.
  bool is_literal = false;
};

/// In the order given. Door-specific ones, such as "output", may be among them.
using Arguments = std::vector<Argument>;

/// The numbers that a parameter allows. A door that many people share may allow fewer.
struct Bounds {
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  std::uint64_t most_if_shared = most;
};

/// What a request declares its parameters to: each call ties one of its members to one row.
///
///     void declare(Table& table) { table.flag(any_end, "any-end", "Let TO be unlisted"); }
///
/// A table collects the rows or, if it has arguments, fills the members. A member whose parameter
/// was not given keeps its value. A bad value throws a Refusal about that parameter.
class Table {
 public:
  /// How values are read.
  struct Rules {
    bool keep_punctuation = false;  ///< Only commas part the words of a list.
    bool is_shared = false;         ///< `Bounds::most_if_shared` applies.
  };
  using Text = std::string_view;
  using Texts = std::vector<std::string>;

  Table() = default;
  /// `arguments` must outlive the table.
  Table(const Arguments& arguments, Rules rules) : arguments_(&arguments), rules_(rules) {}

  void operand(std::string& member, Text name, Text help,
               Parameter::Type type = Parameter::Type::word);
  /// The operands that follow are not required if one of `options` is given.
  void waive_operands_for(std::vector<Text> options) { waivers_ = std::move(options); }
  /// Every operand that is left.
  void operands(Texts& member, Text name, Text help);
  void flag(bool& member, Text name, Text help);
  void text(std::optional<std::string>& member, Text name, Text value, Text help);
  void choice(std::optional<std::string>& member, Text name, Text value, Text help,
              std::vector<Text> choices);
  void number(std::optional<std::uint64_t>& member, Text name, Text help, Bounds bounds = {});
  /// A number, or two with a hyphen between.
  void range(std::optional<std::uint64_t>& least, std::optional<std::uint64_t>& most, Text name,
             Text help, Bounds bounds);
  void word(std::optional<std::string>& member, Text name, Text help);
  /// One word each time that it is given.
  void repeated_word(Texts& member, Text name, Text help);
  void words(std::optional<Texts>& member, Text name, Text help);
  void file(std::optional<std::string>& member, Text name, Text help);
  void files(Texts& member, Text name, Text help);

  /// Marks the rows that follow as options of the word list.
  void begin_list_options() { in_list_options_ = true; }
  /// The last parameter so far that was given, of those that `begin_list_options` marked.
  [[nodiscard]] Text last_list_option() const { return last_list_option_; }

  [[nodiscard]] std::vector<Parameter> rows() && { return std::move(rows_); }

 private:
  /// Adds the row, or gives its checked values; nothing if it was not given.
  std::optional<Texts> take(Parameter row);
  /// `digits` are all or a part of the parameter's `value`.
  [[nodiscard]] std::uint64_t read_number(Text name, Text value, Text digits, Bounds bounds) const;
  void take_one(std::optional<std::string>& member, Parameter row);

  const Arguments* arguments_ = nullptr;
  Rules rules_{};
  std::vector<Parameter> rows_;
  std::vector<Text> waivers_;
  bool in_list_options_ = false;
  Text last_list_option_;
};

template <class Request>
const std::vector<Parameter>& parameters_of() {
  static const std::vector<Parameter> rows = [] {
    Table table;
    Request().declare(table);
    return std::move(table).rows();
  }();
  return rows;
}

/// The last value given for a parameter, or null.
const std::string* find_argument(const Arguments& arguments, std::string_view name);

/// Whether `operand` may be left out, because an option that takes its place was given.
bool is_waived(const Parameter& operand, const Arguments& arguments);

/// Refuses the first of `others` that was given: "`chosen` cannot be combined with …: `why`".
void refuse_together(const Message& chosen,
                     std::initializer_list<std::pair<bool, std::string_view>> others,
                     const Message& why);

/// Refuses `chosen` beside the flag `other`, which chooses another format, if `has_both`.
void refuse_two_formats(bool has_both, const Message& chosen, std::string_view other);

}  // namespace ladder::service
