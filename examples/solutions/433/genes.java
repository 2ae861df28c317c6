// Minimum Genetic Mutation: a word ladder over four letters, counted in steps.
class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> unseen = new HashSet<>(Arrays.asList(bank));
        List<String> layer = List.of(startGene);
        for (int steps = 0; !layer.isEmpty(); steps++) {
            List<String> next = new ArrayList<>();
            for (String gene : layer) {
                if (gene.equals(endGene)) return steps;
                for (int i = 0; i < gene.length(); i++) {
                    for (char letter : "ACGT".toCharArray()) {
                        String other = gene.substring(0, i) + letter + gene.substring(i + 1);
                        if (unseen.remove(other)) next.add(other);
                    }
                }
            }
            layer = next;
        }
        return -1;
    }
}
