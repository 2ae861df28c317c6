#include "lesson/listing.hpp"

#include <algorithm>
#include <utility>

#include "lesson/embedded.hpp"

namespace ladder::lesson {

Listing list_source(std::string path, std::string_view text) {
  constexpr std::string_view call = "watch.";
  Listing listing{std::move(path), text};
  std::size_t paragraph = 1;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.empty()) paragraph = number + 1;

    std::string_view code = line.substr(std::min(line.size(), line.find_first_not_of(' ')));
    if (!code.starts_with(call)) continue;
    code.remove_prefix(call.size());
    const std::string phase(code.substr(0, code.find('(')));
    if (phase != "tried") listing.phases[phase] = {paragraph, number};
  }
  return listing;
}

std::vector<Listing> listings_of(std::string_view method) {
  std::vector<std::string_view> names{method};
  if (method != "exhaustive") {
    names.emplace_back(method == "bidirectional" ? "alphabet" : "breadth_first");
  }
  std::vector<Listing> listings;
  for (const std::string_view name : names) {
    const std::string path = "src/methods/" + std::string(name) + ".hpp";
    listings.push_back(list_source(path, embedded(path)));
  }
  return listings;
}

}  // namespace ladder::lesson
