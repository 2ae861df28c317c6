#include "lesson/listing.hpp"

#include <algorithm>

namespace ladder::lesson {

std::vector<std::string> source_files(std::string_view method) {
  const auto path = [](std::string_view name) {
    return "src/methods/" + std::string(name) + ".hpp";
  };
  if (method == "exhaustive") return {path(method)};
  return {path(method), path(method == "bidirectional" ? "alphabet" : "breadth_first")};
}

std::string find_paragraph(std::string_view source, std::string_view after, std::string_view text) {
  constexpr std::string_view indent = "  ";
  source.remove_prefix(source.rfind("\n\n", source.find(text, source.find(after))) + 2);
  std::string paragraph;
  while (source.starts_with(indent)) {
    const std::size_t end = source.find('\n') + 1;
    paragraph += source.substr(indent.size(), end - indent.size());
    source.remove_prefix(end);
  }
  return paragraph;
}

std::map<std::string, std::pair<std::size_t, std::size_t>> find_phases(std::string_view source) {
  constexpr std::string_view call = "watch.";
  std::map<std::string, std::pair<std::size_t, std::size_t>> phases;
  std::size_t paragraph = 1;
  for (std::size_t number = 1; !source.empty(); ++number) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(source.size(), line.size() + 1));
    if (line.empty()) paragraph = number + 1;

    std::string_view code = line.substr(std::min(line.size(), line.find_first_not_of(' ')));
    if (!code.starts_with(call)) continue;
    code.remove_prefix(call.size());
    const std::string phase(code.substr(0, code.find('(')));
    if (phase != "tried") phases[phase] = {paragraph, number};
  }
  return phases;
}

}  // namespace ladder::lesson
