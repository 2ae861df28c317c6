// Word Ladder, by patterns: "hot" is filed under "*ot", "h*t" and "ho*", and words that share a
// pattern are neighbours. L look-ups for a word of L letters, whatever the alphabet.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	matches := map[string][]string{}
	for _, word := range wordList {
		for i := range word {
			matches[pattern(word, i)] = append(matches[pattern(word, i)], word)
		}
	}
	seen := map[string]bool{beginWord: true}
	layer := []string{beginWord}
	for length := 1; len(layer) > 0; length++ {
		var next []string
		for _, word := range layer {
			if word == endWord {
				return length
			}
			for i := range word {
				for _, other := range matches[pattern(word, i)] {
					if !seen[other] {
						seen[other] = true
						next = append(next, other)
					}
				}
			}
		}
		layer = next
	}
	return 0
}

func pattern(word string, position int) string {
	return word[:position] + "*" + word[position+1:]
}
