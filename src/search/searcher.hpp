#pragma once

#include <map>
#include <memory>
#include <optional>

#include "graph/graph_index.hpp"
#include "search/bidirectional_bfs.hpp"
#include "search/layer_fold.hpp"
#include "search/query.hpp"

namespace ladder::search {

/// One thread's way into an atlas: it poses questions and keeps the memory that searches reuse.
class Searcher {
 public:
  /// `atlas` must outlive the asker.
  Searcher(const detail::GraphIndex& atlas, Control control)
      : atlas_(&atlas), control_(std::move(control)) {}

  [[nodiscard]] const Control& control() const { return control_; }

  /// Replaces the current question, which the rest of the calls are about.
  const Query& pose(std::string_view from, std::string_view to, std::span<const std::string> avoid,
                    bool any_end);

  std::optional<std::size_t> steps();
  /// Some shortest ladder, or an empty one.
  Ladder any_ladder();
  /// The listed words of all shortest ladders. No layers at all if the guests alone are the ladder.
  std::optional<Layers> layers();
  /// Why there is no ladder.
  Gap gap();

  /// Needs a question with a part.
  LayerFold<graph::Adjacency>& fold();

 private:
  struct Workspace {
    explicit Workspace(const graph::Subgraph& of) : part(&of), search(of.adjacency()) {}

    const graph::Subgraph* part;
    BidirectionalBfs<graph::Adjacency> search;
    std::optional<LayerFold<graph::Adjacency>> fold;
  };

  void set_normalized(std::string& normal, std::string_view word) const;
  void choose_workspace(std::size_t letters);

  const detail::GraphIndex* atlas_;
  Control control_;
  std::map<std::size_t, Workspace> workspaces_;
  Workspace* workspace_ = nullptr;
  Query question_;
  std::vector<std::string> avoided_words_;
  std::vector<Node> path_;
};

}  // namespace ladder::search
