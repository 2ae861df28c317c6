// The shape of what `ladder explain --json` and /api/explain give. docs/lesson.md describes it.

/** @typedef {Record<"tried" | "taken" | "visited" | "peak", number>} Counters */

/**
 * @typedef {object} Frame
 * @property {string} phase
 * @property {number} level
 * @property {string | null} current
 * @property {string[]} queue
 * @property {number} queue_size
 * @property {string[]} [back_queue]
 * @property {number} [back_queue_size]
 * @property {boolean} [backward]
 * @property {number} left_in_level
 * @property {string[]} newly_visited
 * @property {string[]} candidates
 * @property {number} candidates_size
 * @property {string[]} neighbors
 * @property {string[]} [path]
 * @property {Counters} counters
 * @property {Record<string, boolean>} invariants
 * @property {{key: string, arguments: Record<string, string>}} message
 */

/**
 * @typedef {object} Summary
 * @property {string} method
 * @property {string} from
 * @property {string} to
 * @property {boolean} found
 * @property {string} [reason]
 * @property {number} length
 * @property {string[]} ladder
 * @property {boolean} finished
 * @property {Counters} counters
 */

/**
 * @typedef {Summary & {list: string[], list_size: number, from_listed: boolean, to_listed: boolean, blank?: string, truncated: boolean, frames: Frame[]}} Trace
 */

/** @typedef {import("../shared/language.js").Translate} Translate */

export {};
