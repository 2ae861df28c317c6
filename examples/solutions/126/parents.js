// Word Ladder II. Search layer by layer, noting each word's parents in the layer before; then walk
// back from the end. Every walk back reaches the start, so none is wasted.
var findLadders = function (beginWord, endWord, wordList) {
  const unseen = new Set(wordList);
  const parents = new Map(wordList.map((word) => [word, []]));
  let layer = new Set([beginWord]);
  while (layer.size > 0 && !layer.has(endWord)) {
    for (const word of layer) unseen.delete(word);
    const next = new Set();
    for (const word of layer) {
      for (let i = 0; i < word.length; i++) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const other = word.slice(0, i) + letter + word.slice(i + 1);
          if (!unseen.has(other)) continue;
          next.add(other);
          parents.get(other).push(word);
        }
      }
    }
    layer = next;
  }

  const ladders = (word) => {
    if (word === beginWord) return [[word]];
    const shorter = parents.get(word).flatMap(ladders);
    return shorter.map((ladder) => [...ladder, word]);
  };
  return layer.has(endWord) ? ladders(endWord) : [];
};
