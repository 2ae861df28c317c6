// Open the Lock: each code has eight neighbours. A dead end is treated as a code already seen.
class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> seen = new HashSet<>(Arrays.asList(deadends));
        if (!seen.add("0000")) return -1;
        List<String> layer = List.of("0000");
        for (int turns = 0; !layer.isEmpty(); turns++) {
            List<String> next = new ArrayList<>();
            for (String code : layer) {
                if (code.equals(target)) return turns;
                for (int i = 0; i < 4; i++) {
                    for (int turn : new int[] {1, 9}) {
                        char[] digits = code.toCharArray();
                        digits[i] = (char) ('0' + (digits[i] - '0' + turn) % 10);
                        String other = new String(digits);
                        if (seen.add(other)) next.add(other);
                    }
                }
            }
            layer = next;
        }
        return -1;
    }
}
