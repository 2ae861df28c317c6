// The page that `ladder serve` gives.
import { startShell } from "./shared/shell.js";
import { TABS } from "./tabs.js";

await startShell(TABS);
