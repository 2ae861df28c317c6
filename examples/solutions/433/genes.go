// Minimum Genetic Mutation: a word ladder over four letters, counted in steps.
func minMutation(startGene string, endGene string, bank []string) int {
	unseen := map[string]bool{}
	for _, gene := range bank {
		unseen[gene] = true
	}
	layer := []string{startGene}
	for steps := 0; len(layer) > 0; steps++ {
		var next []string
		for _, gene := range layer {
			if gene == endGene {
				return steps
			}
			for i := range gene {
				for _, letter := range "ACGT" {
					other := gene[:i] + string(letter) + gene[i+1:]
					if unseen[other] {
						delete(unseen, other)
						next = append(next, other)
					}
				}
			}
		}
		layer = next
	}
	return -1
}
