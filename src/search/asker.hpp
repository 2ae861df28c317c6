#pragma once

#include <map>
#include <memory>
#include <optional>

#include "graph/atlas.hpp"
#include "search/layer_fold.hpp"
#include "search/question.hpp"
#include "search/two_ended.hpp"

namespace ladder::search {

/// One thread's way into an atlas: it poses questions and keeps the memory that searches reuse.
class Asker {
 public:
  /// `atlas` must outlive the asker.
  Asker(const detail::Atlas& atlas, Control control)
      : atlas_(&atlas), control_(std::move(control)) {}

  [[nodiscard]] const Control& control() const { return control_; }

  /// Replaces the current question, which the rest of the calls are about.
  const Question& pose(std::string_view from, std::string_view to,
                       std::span<const std::string> avoid, bool any_end);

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
    explicit Workspace(const graph::Part& of) : part(&of), search(of.adjacency()) {}

    const graph::Part* part;
    TwoEnded<graph::Adjacency> search;
    std::optional<LayerFold<graph::Adjacency>> fold;
  };

  void set_normalized(std::string& normal, std::string_view word) const;
  void choose_workspace(std::size_t letters);

  const detail::Atlas* atlas_;
  Control control_;
  std::map<std::size_t, Workspace> workspaces_;
  Workspace* workspace_ = nullptr;
  Question question_;
  std::vector<std::string> avoided_words_;
  std::vector<Node> path_;
};

}  // namespace ladder::search
