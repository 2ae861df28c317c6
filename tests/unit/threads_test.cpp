// ThreadSanitizer runs every test with "Thread" in its name.

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>

#include <ladder/puzzle.hpp>
#include <ladder/wordlist.hpp>

#include "base/platform.hpp"

namespace ladder {
namespace {

/// The quota found on a system that has only these files.
std::optional<unsigned> quota_with(const std::string& groups,
                                   const std::map<std::string, std::string>& files) {
  const std::filesystem::path root = testing::TempDir() + "cgroup-" + std::to_string(getpid());
  const auto write = [](const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  };
  write(root / "proc/self/cgroup", groups);
  for (const auto& [name, text] : files) write(root / "sys/fs/cgroup" / name, text);
  const auto quota = cpu_quota(root.string());
  std::filesystem::remove_all(root);
  return quota;
}

TEST(CpuQuota, ReadsVersion2AndRoundsUp) {
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "200000 100000"}}), 2U);
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "250000 100000"}}), 3U);
  EXPECT_EQ(quota_with("0::/", {{"cpu.max", "1000 100000"}}), 1U);
  for (const char* none : {"max 100000", "", "100000", "100000 0"}) {
    EXPECT_EQ(quota_with("0::/", {{"cpu.max", none}}), std::nullopt) << none;
  }
  EXPECT_EQ(quota_with("", {}), std::nullopt);
}

TEST(CpuQuota, IsTheTightestOfAGroupAndItsAncestors) {
  EXPECT_EQ(quota_with("0::/a/b/c", {{"a/cpu.max", "8 1"},
                                     {"a/b/cpu.max", "3 1"},
                                     {"a/b/c/cpu.max", "5 1"},
                                     {"other/cpu.max", "1 1"}}),
            3U);
}

TEST(CpuQuota, ReadsVersion1) {
  const auto with = [](const char* groups, const char* quota) {
    return quota_with(groups, {{"cpu/cpu.cfs_quota_us", quota}, {"cpu/cpu.cfs_period_us", "1000"}});
  };
  EXPECT_EQ(with("5:memory:/docker/1\n4:cpu,cpuacct:/docker/1\n0::/", "4000"), 4U);
  EXPECT_EQ(with("4:cpu:/", "-1"), std::nullopt);
  EXPECT_EQ(with("4:cpuset:/", "4000"), std::nullopt);
}

TEST(Threads, ChangeNoPuzzle) {
  const Graph graph(Lexicon::english().with_letters(4));
  const auto ladders = [&](unsigned threads) {
    std::vector<Ladder> all;
    const PuzzleRequest request{.steps = 4, .number = 300, .seed = 7, .grade = Grade::easy};
    for (const Puzzle& puzzle : make_puzzles(graph, request, {.threads = threads}).puzzles) {
      all.push_back(puzzle.ladder);
    }
    return all;
  };
  const std::vector<Ladder> alone = ladders(1);
  EXPECT_EQ(alone.size(), 300U);
  EXPECT_EQ(ladders(4), alone);
}

TEST(Threads, ReadEveryWordOfALongList) {
  constexpr std::size_t count = 200'000;
  std::vector<std::string> words(count, "aaaaaaaaaaaa");
  std::string text;
  for (std::size_t number = 0; number < count; ++number) {
    auto letter = words[number].rbegin();
    for (auto left = number; left > 0; left /= 26) *letter++ = static_cast<char>('a' + left % 26);
    text += words[number] + '\n';
  }
  const Lexicon read = parse_word_list(text, "long.txt", {}, {.threads = 4}).lexicon;
  ASSERT_EQ(read.size(), count);
  for (std::size_t number = 0; number < count; ++number) ASSERT_EQ(read[number], words[number]);
}

}  // namespace
}  // namespace ladder
