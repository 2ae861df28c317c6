// Open the Lock: each code has eight neighbours. A dead end is treated as a code already seen.
func openLock(deadends []string, target string) int {
	seen := map[string]bool{}
	for _, code := range deadends {
		seen[code] = true
	}
	if seen["0000"] {
		return -1
	}
	seen["0000"] = true
	layer := []string{"0000"}
	for turns := 0; len(layer) > 0; turns++ {
		var next []string
		for _, code := range layer {
			if code == target {
				return turns
			}
			for i := range code {
				for _, turn := range []byte{1, 9} {
					other := []byte(code)
					other[i] = '0' + (code[i]-'0'+turn)%10
					if !seen[string(other)] {
						seen[string(other)] = true
						next = append(next, string(other))
					}
				}
			}
		}
		layer = next
	}
	return -1
}
