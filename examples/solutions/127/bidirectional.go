// Word Ladder, from both ends: grow the smaller frontier by one layer until the two touch.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	if !unseen[endWord] {
		return 0
	}
	delete(unseen, endWord)
	near, far := map[string]bool{beginWord: true}, map[string]bool{endWord: true}
	for length := 2; len(near) > 0; length++ {
		if len(near) > len(far) {
			near, far = far, near
		}
		layer := map[string]bool{}
		for word := range near {
			for i := range word {
				other := []byte(word)
				for letter := byte('a'); letter <= 'z'; letter++ {
					other[i] = letter
					if far[string(other)] {
						return length
					}
					if unseen[string(other)] {
						delete(unseen, string(other))
						layer[string(other)] = true
					}
				}
			}
		}
		near = layer
	}
	return 0
}
