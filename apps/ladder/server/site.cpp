#include "server/site.hpp"

#include "base/fail.hpp"

namespace ladder::app::server {
namespace {

/// Numbers the seven sets of moves from 0.
std::size_t index_of(Moves moves) {
  return (moves.change ? 1 : 0) + (moves.add_drop ? 2 : 0) + (moves.anagram ? 4 : 0) - 1;
}

}  // namespace

Site::Site(const WordSource& source, bool has_phrases, const Control& control)
    : source_(&source), has_phrases_(has_phrases) {
  for (unsigned bits = 1; bits < 8; ++bits) {
    graphs_.emplace_back(source.lexicon(),
                         Moves{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0});
  }
  graph(source.moves()).prepare(control);
}

std::vector<std::string> Site::words(const Arguments& query, std::string_view name) const {
  std::vector<std::string> words = query.list(name, has_phrases_);
  for (const std::string& word : words) require_printable(word);
  return words;
}

const Graph& Site::graph(Moves moves) const { return graphs_.at(index_of(moves)); }

Desk::Desk(const Site& site) : site_(&site) {
  control_.threads = 1;
  control_.on_progress = [this](const Progress& /*progress*/) {
    if (std::chrono::steady_clock::now() < deadline_) return;
    fail(Error::Kind::limit, "the question took over {} seconds; ask it on the command line",
         time_limit.count());
  };
}

Solver& Desk::solver(Moves moves) {
  auto& solver = solvers_.at(index_of(moves));
  if (!solver) solver = std::make_unique<Solver>(site_->graph(moves), control_);
  return *solver;
}

Moves Desk::moves(const Arguments& query) const {
  return query.has("moves") ? parse_moves(query.text("moves")) : site_->source().moves();
}

Constraints Desk::constraints(const Arguments& query) const {
  Constraints constraints{site_->words(query, "avoid"), query.has("any-end")};
  const std::vector<std::string>& always = site_->source().avoid();
  constraints.avoid.insert(constraints.avoid.end(), always.begin(), always.end());
  return constraints;
}

}  // namespace ladder::app::server
