// Word Ladder, by comparing each word with the whole list: O(N² L) for N words of L letters.
// Kept because it is what most people write first. It is right, but too slow for long lists.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	seen := make([]bool, len(wordList))
	layer := []string{beginWord}
	for length := 1; len(layer) > 0; length++ {
		var next []string
		for _, word := range layer {
			if word == endWord {
				return length
			}
			for i, other := range wordList {
				if !seen[i] && differences(word, other) == 1 {
					seen[i] = true
					next = append(next, other)
				}
			}
		}
		layer = next
	}
	return 0
}

func differences(a string, b string) int {
	count := 0
	for i := 0; i < len(a); i++ {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}
