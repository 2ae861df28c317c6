// Open the Lock: each code has eight neighbours. A dead end is treated as a code already seen.
var openLock = function (deadends, target) {
  if (deadends.includes("0000")) return -1;
  const seen = new Set(["0000", ...deadends]);
  let layer = ["0000"];
  for (let turns = 0; layer.length > 0; turns++) {
    const next = [];
    for (const code of layer) {
      if (code === target) return turns;
      for (let i = 0; i < 4; i++) {
        for (const turn of [1, 9]) {
          const other = code.slice(0, i) + ((Number(code[i]) + turn) % 10) + code.slice(i + 1);
          if (seen.has(other)) continue;
          seen.add(other);
          next.push(other);
        }
      }
    }
    layer = next;
  }
  return -1;
};
