// A sound breadth-first search, and the classic slips. Each slip changes
// one of its three decisions. The lesson shows that paragraph beside the
// sound one, so give each a paragraph of its own.
#pragma once

#include "methods/words.hpp"

namespace ladder::methods {

struct SoundSearch {
  explicit SoundSearch(const Problem& its_problem)
      : problem(its_problem), listed(problem.words.begin(), problem.words.end()) {}
  SoundSearch(const SoundSearch&) = delete;
  SoundSearch& operator=(const SoundSearch&) = delete;
  virtual ~SoundSearch() = default;

  /// The ladder's length, or 0 if there is none.
  std::size_t run(auto& watch) {
    watch.start();
    while (!queue.empty() && !came_from.contains(problem.to)) {
      const Word word = queue.front();
      queue.pop_front();
      watch.take(word);
      const Words found = neighbors(word);
      watch.look(found);
      follow(word, found);
      watch.queue();
    }
    if (!came_from.contains(problem.to)) {
      watch.none();
      return 0;
    }
    const Words ladder = path_to(problem.to, came_from);
    watch.found(ladder, answer(ladder));
    return answer(ladder);
  }

  virtual Words neighbors(const Word& word) {
    Words found;
    for (Word& next : spell(word, problem.letters)) {
      if (listed.contains(next)) found.push_back(next);
    }
    return found;
  }

  virtual void follow(const Word& word, const Words& found) {
    for (const Word& next : found) {
      if (visited.contains(next)) continue;
      visited.insert(next);
      queue.push_back(reach(next, word));
    }
  }

  virtual std::size_t answer(const Words& ladder) {
    return ladder.size();  // One for each word.
  }

  /// Every way to change one letter of `word` to one of `letters`.
  Words& spell(const Word& word, const Word& letters) {
    tried.clear();
    for (std::size_t at = 0; at < word.size(); ++at) {
      for (const char32_t letter : letters) {
        if (letter != word[at]) tried.emplace_back(word)[at] = letter;
      }
    }
    return tried;
  }

  /// Notes the step from `word` to `next`, and returns `next`.
  const Word& reach(const Word& next, const Word& word) {
    came_from.try_emplace(next, word);
    return reached.emplace_back(next);
  }

  const Problem& problem;
  WordSet listed;
  Queue queue{problem.from};
  WordSet visited{problem.from};
  CameFrom came_from{{problem.from, problem.from}};
  Words tried;    ///< For the last word taken.
  Words reached;  ///< Since the watcher last cleared it.
};

struct CountsSteps : SoundSearch {
  using SoundSearch::SoundSearch;

  std::size_t answer(const Words& ladder) override {
    return ladder.size() - 1;  // One for each step.
  }
};

struct EndNotChecked : SoundSearch {
  using SoundSearch::SoundSearch;

  Words neighbors(const Word& word) override {
    Words found;
    for (Word& next : spell(word, problem.letters)) {
      const bool is_end = next == problem.to;
      if (is_end || listed.contains(next)) found.push_back(next);
    }
    return found;
  }
};

struct AlphabetIncomplete : SoundSearch {
  using SoundSearch::SoundSearch;

  /// The last letter that the end needs and the start lacks, so that any case shows the slip.
  [[nodiscard]] char32_t forgotten() const {
    const auto& [from, to, words, letters] = problem;
    char32_t last = letters.back();
    for (const char32_t letter : letters) {
      for (std::size_t at = 0; at < std::min(from.size(), to.size()); ++at) {
        if (to[at] == letter && from[at] != letter) last = letter;
      }
    }
    return last;
  }

  Words neighbors(const Word& word) override {
    Word letters = problem.letters;
    std::erase(letters, forgotten());  // As c < 'z' does.
    Words found;
    for (Word& next : spell(word, letters)) {
      if (listed.contains(next)) found.push_back(next);
    }
    return found;
  }
};

struct FirstNotShortest : SoundSearch {
  using SoundSearch::SoundSearch;

  void follow(const Word& word, const Words& found) override {
    for (const Word& next : found) {
      if (visited.contains(next)) continue;
      visited.insert(next);
      queue.push_front(word);  // To come back to.
      queue.push_front(reach(next, word));
      return;  // Go deeper at once.
    }
  }
};

struct NoVisited : SoundSearch {
  using SoundSearch::SoundSearch;

  void follow(const Word& word, const Words& found) override {
    for (const Word& next : found) {
      queue.push_back(reach(next, word));
    }
  }
};

struct MarksLate : SoundSearch {
  using SoundSearch::SoundSearch;

  void follow(const Word& word, const Words& found) override {
    visited.insert(word);
    for (const Word& next : found) {
      if (visited.contains(next)) continue;
      queue.push_back(reach(next, word));
    }
  }
};

struct ScansList : SoundSearch {
  using SoundSearch::SoundSearch;

  Words neighbors(const Word& word) override {
    Words found;
    for (Word& next : tried = problem.words) {
      if (one_letter_apart(word, next)) found.push_back(next);
    }
    return found;
  }
};

}  // namespace ladder::methods
