#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "format/sink.hpp"

namespace ladder::format {

/// Writes JSON as it goes, on one line, so that an answer of any size takes no memory.
///
///     json.field("from", "cold");
///     json.field("gap", [&] { json.field("islands", sizes); });
///
/// A value is a bool, a whole number, text, an optional (null if empty), a pair or range of values
/// (an array), or a function that writes an object's fields.
class JsonWriter {
 public:
  /// `sink` must outlive the writer, and has everything only after `flush`.
  explicit JsonWriter(const Sink& sink) : sink_(&sink) {}

  template <class Value>
  void field(std::string_view key, const Value& content) {
    write_key(key);
    value(content);
  }

  /// A field whose array is what `write_items` writes with `value`.
  void array(std::string_view key, const std::function<void()>& write_items);
  /// A field whose value is JSON already.
  void raw_field(std::string_view key, std::string_view json);

  void value(std::string_view text);
  void value(std::same_as<bool> auto truth) { write(truth ? "true" : "false"); }
  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  void value(Number number) {
    write(std::to_string(number));
  }
  void value(const std::invocable auto& write_fields) {
    open('{');
    write_fields();
    close('}');
  }
  template <class Value>
  void value(const std::optional<Value>& maybe) {
    maybe ? value(*maybe) : write("null");
  }
  template <class Value>
  void value(const std::pair<Value, Value>& pair) {
    open('[');
    value(pair.first);
    value(pair.second);
    close(']');
  }
  template <class Range>
    requires(!std::convertible_to<Range, std::string_view>) && requires(Range r) { r.begin(); }
  void value(const Range& items) {
    open('[');
    for (const auto& item : items) value(item);
    close(']');
  }

  /// Ends one value of several, as in JSON Lines.
  void end_line();
  void flush();

 private:
  void write(std::string_view json);
  void write_key(std::string_view key);
  void open(char bracket);
  void close(char bracket);

  const Sink* sink_;
  std::string pending_;
  bool needs_comma_ = false;
};

/// One object, with the fields that `write_fields` writes.
void write_json_object(const Sink& sink, const std::function<void(JsonWriter&)>& write_fields);
std::string json_object(const std::function<void(JsonWriter&)>& write_fields);

}  // namespace ladder::format
