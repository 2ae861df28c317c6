#include "graph/subgraph.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>

#include "base/parallel.hpp"
#include "graph/image.hpp"
#include "graph/moves.hpp"
#include "text/unicode.hpp"

namespace ladder::graph {
namespace {

Adjacency connect(const lexicon::WordTable& table, std::span<const WordId> ids, Moves moves,
                  const Control& control) {
  std::vector<Cliques> found;
  std::mutex found_mutex;
  const CliqueSink keep = [&](Cliques cliques) {
    const std::lock_guard lock(found_mutex);
    found.push_back(std::move(cliques));
  };
  if (moves.add_drop) {
    find_cliques(table, moves, control, keep);
  } else {
    find_cliques(table, ids, moves, control, keep);
  }
  return {ids.size(), found, control};
}

}  // namespace

Subgraph::Subgraph(const lexicon::WordTable& table, std::optional<std::size_t> letters, Moves moves,
                   const Control& control)
    : table_(&table),
      moves_(moves),
      ids_(table.ids(letters, control)),
      adjacency_(connect(table, ids_, moves, control)),
      slots_(std::bit_ceil(3 * ids_.size() + 1)) {
  if (size() > 0 && size() <= most_short_nodes) {
    copy_ranks();
    copy_words();
  }
  const std::size_t last_slot = slots_.size() - 1;
  Slices(size()).for_each(control, "indexing", [&](auto, auto begin, auto end) {
    for (auto node = static_cast<std::uint32_t>(begin); node < end; ++node) {
      for (auto slot = static_cast<std::size_t>(hash_bytes(word(Node{node})));; ++slot) {
        std::uint32_t empty = 0;
        if (std::atomic_ref(slots_[slot & last_slot])
                .compare_exchange_strong(empty, node + 1, std::memory_order_relaxed)) {
          break;
        }
      }
    }
  });
}

void Subgraph::for_each_field(auto& self, auto& visit) {
  visit(self.ids_);
  Adjacency::for_each_field(self.adjacency_, visit);
  visit(self.ranks_);
  visit(self.word_bytes_);
  visit(self.text_);
  visit(self.slots_);
}

Subgraph::Subgraph(const lexicon::WordTable& table, Moves moves, std::string_view image)
    : table_(&table), moves_(moves) {
  ImageReader reader{image};
  for_each_field(*this, reader);
}

std::string Subgraph::image() const {
  ImageWriter writer;
  for_each_field(*this, writer);
  return writer.image;
}

void Subgraph::copy_ranks() {
  if (!table_->has_familiarity()) return;
  ranks_ = Buffer<std::uint32_t>(size());
  std::ranges::transform(ids_, ranks_.begin(), [&](WordId id) { return table_->rank(id); });
}

void Subgraph::copy_words() {
  constexpr std::size_t longest = 16;
  const std::size_t bytes = word(Node{0}).size();
  const auto fits = [&](WordId id) { return (*table_)[id].size() == bytes; };
  if (bytes > longest || !std::all_of(ids_.begin(), ids_.end(), fits)) return;
  text_ = Buffer<char>(size() * bytes);
  char* next = text_.data();
  for (const WordId id : ids_) next = std::copy_n((*table_)[id].begin(), bytes, next);
  word_bytes_ = bytes;
}

std::vector<Node> Subgraph::neighbors_of(std::string_view text, const Control& control) const {
  if (const auto node = find(text)) return adjacency_.all_neighbors(*node);
  std::vector<Node> found;
  neighbors_of_unlisted(text, found, control);
  return found;
}

void Subgraph::neighbors_of_unlisted(std::string_view text, std::vector<Node>& found,
                                     const Control& control) const {
  // The index costs about as much as this many scans, so it waits until they have been made.
  constexpr std::size_t scans_per_index = 16;
  found.clear();
  if (deletions_.if_built() == nullptr &&
      (scans_++ < scans_per_index || !DeletionIndex::can_hold(*table_))) {
    scan_for_candidates(text, found);
  } else {
    deletions_.get(control, [&] { return DeletionIndex(*table_, ids_, moves_, control); })
        .add_candidates(text, found);
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
  }
  std::erase_if(found, [&](Node node) {
    return !one_move_apart(text, word(node), moves_, table_->spelling());
  });
}

void Subgraph::scan_for_candidates(std::string_view text, std::vector<Node>& found) const {
  // A word that is one letter away keeps one half or the other, which rules out most words cheaply.
  const std::size_t letters = text::count_letters(text);
  std::string_view tail = text;
  for (std::size_t taken = 0; taken < letters / 2; ++taken) text::take_letter(tail);
  const std::string_view head = text.substr(0, text.size() - tail.size());

  for (std::uint32_t index = 0; index < size(); ++index) {
    const std::string_view other = word(Node{index});
    const std::size_t tail_start = other.size() - std::min(other.size(), tail.size());
    const bool may_be = text::may_be_same(other.substr(0, head.size()), head) ||
                        text::may_be_same(other.substr(tail_start), tail) ||
                        (moves_.anagram && other.size() == text.size());
    if (may_be) found.push_back(Node{index});
  }
}

}  // namespace ladder::graph
