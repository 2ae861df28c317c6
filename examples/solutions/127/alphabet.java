// Word Ladder, by trying every letter at every position: 26 L look-ups for a word of L letters.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        List<String> layer = List.of(beginWord);
        for (int length = 1; !layer.isEmpty(); length++) {
            List<String> next = new ArrayList<>();
            for (String word : layer) {
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String other = new String(letters);
                        if (unseen.remove(other)) next.add(other);
                    }
                }
            }
            layer = next;
        }
        return 0;
    }
}
