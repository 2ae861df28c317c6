#include "search/searcher.hpp"

#include "graph/moves.hpp"
#include "text/unicode.hpp"

namespace ladder::search {
namespace {

/// Fills `nodes` with the word's own node or, for a guest, its neighbours. True for a guest.
bool place(const graph::Subgraph& part, std::string_view word, std::optional<Node> node,
           std::vector<Node>& nodes) {
  if (node) {
    nodes.assign(1, *node);
  } else {
    nodes = part.neighbors_of(word);
  }
  return !node;
}

}  // namespace

void Searcher::set_normalized(std::string& normal, std::string_view word) const {
  if (text::is_plainly_normal(word)) {
    normal = word;
  } else {
    normal = normalize(word, atlas_->table().spelling());
  }
}

void Searcher::choose_workspace(std::size_t letters) {
  const std::size_t key = atlas_->moves().add_drop ? 0 : letters;
  auto found = workspaces_.find(key);
  if (found == workspaces_.end()) {
    found = workspaces_.try_emplace(key, atlas_->part(letters, control_)).first;
  }
  workspace_ = &found->second;
}

const Query& Searcher::pose(std::string_view from, std::string_view to,
                            std::span<const std::string> avoid, bool any_end) {
  Query& question = question_;
  question.part = nullptr;
  question.refusal.reset();
  question.from_is_guest = question.to_is_guest = false;
  set_normalized(question.from, from);
  set_normalized(question.to, to);
  const auto refuse = [&](Reason reason) -> const Query& {
    question.refusal = reason;
    return question;
  };

  avoided_words_.resize(avoid.size());
  for (std::size_t at = 0; at < avoid.size(); ++at) set_normalized(avoided_words_[at], avoid[at]);
  for (const std::string& word : avoided_words_) {
    if (word == question.from || word == question.to) return refuse(Reason::end_avoided);
  }
  if (question.from == question.to) {
    question.from_is_guest = true;
    return question;
  }
  const std::size_t letters = text::count_letters(question.from);
  if (!atlas_->moves().add_drop && letters != text::count_letters(question.to)) {
    return refuse(Reason::different_lengths);
  }

  choose_workspace(letters);
  const graph::Subgraph& part = *workspace_->part;
  const auto target = part.find(question.to);
  if (!target && !any_end) return refuse(Reason::end_not_in_list);
  question.from_is_guest = place(part, question.from, part.find(question.from), question.sources);
  question.to_is_guest = place(part, question.to, target, question.targets);
  if (question.guests() == 2 &&
      graph::one_move_apart(question.from, question.to, atlas_->moves())) {
    return question;
  }

  question.avoided.clear();
  for (const std::string& word : avoided_words_) {
    if (const auto node = part.find(word)) question.avoided.push_back(*node);
  }
  question.part = &part;
  return question;
}

std::optional<std::size_t> Searcher::steps() {
  if (question_.refusal) return std::nullopt;
  if (question_.part == nullptr) return question_.guests() - 1;
  const auto between = workspace_->search.meet(question_.ends(), control_);
  return between ? std::optional(*between + question_.guests()) : std::nullopt;
}

Ladder Searcher::any_ladder() {
  if (!steps()) return {};
  if (question_.part == nullptr) return question_.spell({});
  workspace_->search.trace(path_);
  return question_.spell(path_);
}

std::optional<Layers> Searcher::layers() {
  if (!steps()) return std::nullopt;
  return question_.part == nullptr ? Layers() : workspace_->search.take_layers(control_);
}

Gap Searcher::gap() {
  Gap gap{question_.refusal.value_or(Reason::not_connected), question_.from, question_.to};
  if (question_.refusal) return gap;
  const auto island = [&](std::span<const Node> seeds, bool is_guest) {
    return workspace_->search.island(seeds, question_.avoided, control_) + (is_guest ? 1 : 0);
  };
  gap.from_island = island(question_.sources, question_.from_is_guest);
  gap.to_island = island(question_.targets, question_.to_is_guest);
  return gap;
}

LayerFold<graph::Adjacency>& Searcher::fold() {
  auto& fold = workspace_->fold;
  return fold ? *fold : fold.emplace(workspace_->part->adjacency());
}

}  // namespace ladder::search
