// Minimum Genetic Mutation: a word ladder over four letters, counted in steps.
var minMutation = function (startGene, endGene, bank) {
  const unseen = new Set(bank);
  let layer = [startGene];
  for (let steps = 0; layer.length > 0; steps++) {
    const next = [];
    for (const gene of layer) {
      if (gene === endGene) return steps;
      for (let i = 0; i < gene.length; i++) {
        for (const letter of "ACGT") {
          const other = gene.slice(0, i) + letter + gene.slice(i + 1);
          if (unseen.delete(other)) next.push(other);
        }
      }
    }
    layer = next;
  }
  return -1;
};
