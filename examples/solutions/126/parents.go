// Word Ladder II. Search layer by layer, noting each word's parents in the layer before; then walk
// back from the end. Every walk back reaches the start, so none is wasted.
func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	parents := map[string][]string{}
	layer := map[string]bool{beginWord: true}
	for len(layer) > 0 && !layer[endWord] {
		for word := range layer {
			delete(unseen, word)
		}
		next := map[string]bool{}
		for word := range layer {
			for i := range word {
				for letter := 'a'; letter <= 'z'; letter++ {
					other := word[:i] + string(letter) + word[i+1:]
					if unseen[other] {
						next[other] = true
						parents[other] = append(parents[other], word)
					}
				}
			}
		}
		layer = next
	}
	return ladders(beginWord, endWord, parents)
}

func ladders(from string, to string, parents map[string][]string) [][]string {
	if to == from {
		return [][]string{{from}}
	}
	found := [][]string{}
	for _, parent := range parents[to] {
		for _, ladder := range ladders(from, parent, parents) {
			found = append(found, append(ladder, to))
		}
	}
	return found
}
