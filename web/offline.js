// The page that `ladder explain --html` writes: the Learn tab alone, over recorded traces.
import * as learn from "./learn/tab.js";
import { startShell } from "./shared/shell.js";

await startShell([{ name: "learn", load: async () => learn }]);
