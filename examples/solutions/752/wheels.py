# Open the Lock: each code has eight neighbours. A dead end is treated as a code already seen.
from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        seen = {"0000", *deadends}
        waiting = deque([("0000", 0)])
        while waiting:
            code, turns = waiting.popleft()
            if code == target:
                return turns
            for i in range(4):
                for turn in (1, 9):
                    other = code[:i] + str((int(code[i]) + turn) % 10) + code[i + 1 :]
                    if other not in seen:
                        seen.add(other)
                        waiting.append((other, turns + 1))
        return -1
