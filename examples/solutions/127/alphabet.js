// Word Ladder, by trying every letter at every position: 26 L look-ups for a word of L letters.
var ladderLength = function (beginWord, endWord, wordList) {
  const unseen = new Set(wordList);
  let layer = [beginWord];
  for (let length = 1; layer.length > 0; length++) {
    const next = [];
    for (const word of layer) {
      if (word === endWord) return length;
      for (let i = 0; i < word.length; i++) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const other = word.slice(0, i) + letter + word.slice(i + 1);
          if (unseen.delete(other)) next.push(other);
        }
      }
    }
    layer = next;
  }
  return 0;
};
