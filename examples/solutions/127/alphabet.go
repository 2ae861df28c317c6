// Word Ladder, by trying every letter at every position: 26 L look-ups for a word of L letters.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	layer := []string{beginWord}
	for length := 1; len(layer) > 0; length++ {
		var next []string
		for _, word := range layer {
			if word == endWord {
				return length
			}
			for i := range word {
				other := []byte(word)
				for letter := byte('a'); letter <= 'z'; letter++ {
					other[i] = letter
					if unseen[string(other)] {
						delete(unseen, string(other))
						next = append(next, string(other))
					}
				}
			}
		}
		layer = next
	}
	return 0
}
