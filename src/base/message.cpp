#include "base/message.hpp"

namespace ladder {
namespace {

constexpr std::string_view dashes = "--";

/// Calls `on_text` with each run of plain text, and `on_blank` with what each blank holds.
void scan(std::string_view pattern, auto on_text, auto on_blank) {
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const std::size_t close = pattern.find('}', open);
    on_text(pattern.substr(0, open));
    on_blank(pattern.substr(open + 1, close - open - 1));
    pattern.remove_prefix(close + 1);
  }
  on_text(pattern);
}

/// For a blank such as "--moves change".
Message mention_in(std::string_view blank) {
  blank.remove_prefix(dashes.size());
  const std::string_view name = blank.substr(0, blank.find(' '));
  return Message::mention(name, blank.substr(std::min(blank.size(), name.size() + 1)));
}

void ignore(std::string_view /*text*/) {}

}  // namespace

std::string library_style(std::string_view name, std::string_view value) {
  std::string member(name == "dict-format" ? "format" : name == "difficulty" ? "grade" : name);
  std::replace(member.begin(), member.end(), '-', '_');
  return value.empty() ? '`' + member + '`' : '`' + member + " = \"" + std::string(value) + "\"`";
}

Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

Message Message::mention(std::string_view parameter, std::string_view value) {
  Message message;
  message.parameter_ = parameter;
  message.value_ = value;
  return message;
}

Message Message::about(std::string_view parameter) && {
  parameter_ = parameter;
  return std::move(*this);
}

void Message::add(const Message& argument) { arguments_.push_back(argument); }
void Message::add(std::string_view text) { arguments_.push_back(mention("", text)); }

std::string Message::parameter() const {
  std::string first = parameter_;
  auto argument = arguments_.begin();
  scan(pattern_, ignore, [&](std::string_view blank) {
    if (!first.empty()) return;
    first = blank.starts_with(dashes) ? mention_in(blank).parameter_ : argument++->parameter();
  });
  return first;
}

std::vector<std::pair<std::string_view, std::string>> Message::arguments(
    ParameterStyle style) const {
  std::vector<std::pair<std::string_view, std::string>> named;
  scan(pattern_, ignore, [&](std::string_view blank) {
    if (blank.starts_with(dashes)) return;
    named.emplace_back(blank, arguments_[named.size()].english(style));
  });
  return named;
}

std::vector<std::pair<std::string_view, Message>> Message::parts() const {
  std::vector<std::pair<std::string_view, Message>> named;
  auto argument = arguments_.begin();
  scan(pattern_, ignore, [&](std::string_view blank) {
    if (blank.starts_with(dashes)) return;
    const Message& part = *argument++;
    if (!part.key_.empty() || !part.parameter_.empty()) named.emplace_back(blank, part);
  });
  return named;
}

std::string Message::english(ParameterStyle style) const {
  if (key_.empty()) return parameter_.empty() ? value_ : style(parameter_, value_);
  std::string text;
  auto argument = arguments_.begin();
  scan(
      pattern_, [&](std::string_view plain) { text += plain; },
      [&](std::string_view blank) {
        text += (blank.starts_with(dashes) ? mention_in(blank) : *argument++).english(style);
      });
  return text;
}

}  // namespace ladder
