// Word Ladder II. Search layer by layer, noting each word's parents in the layer before; then walk
// back from the end. Every walk back reaches the start, so none is wasted.
class Solution {
    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Map<String, List<String>> parents = new HashMap<>();
        Set<String> layer = Set.of(beginWord);
        while (!layer.isEmpty() && !layer.contains(endWord)) {
            unseen.removeAll(layer);
            Set<String> next = new HashSet<>();
            for (String word : layer) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String other = new String(letters);
                        if (!unseen.contains(other)) continue;
                        next.add(other);
                        parents.computeIfAbsent(other, key -> new ArrayList<>()).add(word);
                    }
                }
            }
            layer = next;
        }
        return ladders(beginWord, endWord, parents);
    }

    private List<List<String>> ladders(String from, String to, Map<String, List<String>> parents) {
        List<List<String>> found = new ArrayList<>();
        if (to.equals(from)) found.add(new ArrayList<>());
        for (String parent : parents.getOrDefault(to, List.of())) {
            found.addAll(ladders(from, parent, parents));
        }
        for (List<String> ladder : found) ladder.add(to);
        return found;
    }
}
