#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

/// The judges' signatures. Words are bytes, as given: no case is folded and no entry skipped.
namespace ladder::leetcode {

/// Problem 127: the number of words in a shortest ladder; 0 if there is none or `end` is not
/// listed. Every overload gives 1 for equal ends and 0 for ends of unequal length.
int ladderLength(std::string_view begin, std::string_view end,
                 const std::vector<std::string>& words);

/// The older form of problem 127, in which `end` need not be listed.
int ladderLength(std::string_view begin, std::string_view end,
                 const std::unordered_set<std::string>& words);

/// Problem 127, for a braced list.
int ladderLength(std::string_view begin, std::string_view end,
                 std::initializer_list<std::string_view> words);

/// Problem 126: every shortest ladder, in order.
std::vector<std::vector<std::string>> findLadders(std::string_view begin, std::string_view end,
                                                  const std::vector<std::string>& words);

/// Problem 752: the fewest turns from all zeros to `target`, or -1.
/// Throws Error for codes that ladder::Lock refuses.
int openLock(const std::vector<std::string>& deadends, std::string_view target);

/// Problem 433: the fewest mutations from `start` to `end`, or -1.
int minMutation(std::string_view start, std::string_view end, const std::vector<std::string>& bank);

}  // namespace ladder::leetcode
