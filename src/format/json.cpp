#include "format/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ladder::format {
namespace {

constexpr std::size_t block_bytes = 1 << 16;

bool needs_no_escape(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

}  // namespace

void JsonWriter::array(std::string_view key, const std::function<void()>& write_items) {
  write_key(key);
  open('[');
  write_items();
  close(']');
}

void JsonWriter::raw_field(std::string_view key, std::string_view json) {
  write_key(key);
  write(json);
}

void JsonWriter::value(std::string_view text) {
  using nlohmann::json;
  if (!std::all_of(text.begin(), text.end(), needs_no_escape)) {
    return write(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
  }
  write("\"");
  pending_.append(text) += '"';
}

void JsonWriter::end_line() {
  pending_ += '\n';
  needs_comma_ = false;
}

void JsonWriter::flush() {
  (*sink_)(pending_);
  pending_.clear();
}

void JsonWriter::write(std::string_view json) {
  if (pending_.size() >= block_bytes) flush();
  if (std::exchange(needs_comma_, true)) pending_ += ',';
  pending_ += json;
}

void JsonWriter::write_key(std::string_view key) {
  value(key);
  pending_ += ':';
  needs_comma_ = false;
}

void JsonWriter::open(char bracket) {
  write({&bracket, 1});
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  pending_ += bracket;
  needs_comma_ = true;
}

void write_json_object(const Sink& sink, const std::function<void(JsonWriter&)>& write_fields) {
  JsonWriter json(sink);
  json.value([&] { write_fields(json); });
  json.flush();
}

std::string json_object(const std::function<void(JsonWriter&)>& write_fields) {
  std::string text;
  write_json_object([&](std::string_view piece) { text += piece; }, write_fields);
  return text;
}

}  // namespace ladder::format
