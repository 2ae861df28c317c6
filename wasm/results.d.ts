// The answers. A key that is not spelt out here is in the manual, under its command.

type Json = { [key: string]: any };

/** A file's contents. Bytes may be in any usual encoding, and gzipped. */
export type Contents = string | Uint8Array | ArrayBuffer;
/** Each item is one word, whatever it holds. One string is words with commas between. */
export type Words = string | readonly string[] | ReadonlySet<string>;

/** Something that was skipped or assumed in reading a file. */
export interface Note {
  note: string;
  parameter: string | null;
}

export interface Answer extends Json {
  notes?: Note[];
}

export interface SolveAnswer extends Answer {
  from: string;
  to: string;
  found: boolean;
  steps: number | null;
  ladder: string[];
  /** With `count` or `all`. It is text because it may be too large for a number. */
  count?: string;
  /** With `all`. */
  ladders?: string[][];
  /** Why there is no ladder. */
  reason?: string;
}

export type LockAnswer = SolveAnswer;

export interface CheckAnswer extends Answer {
  valid: boolean;
}

export interface HintAnswer extends Answer {
  steps: number | null;
  best: { word: string; edit: string; position: number } | null;
}

export interface Puzzle extends Json {
  from: string;
  to: string;
  /** Par. */
  steps: number;
  ladder: string[];
  grade: "easy" | "medium" | "hard";
  date?: string;
}

/** With a `format` other than JSON, it has only `text`. */
export interface PuzzleAnswer extends Answer {
  puzzles: Puzzle[];
  text?: string;
}

export interface NeighborsAnswer extends Answer {
  neighbors: string[];
}

export interface WordsAnswer extends Answer {
  words: string[];
}

/** A refusal. "There is no ladder" is an answer, not one of these. */
export class LadderError extends Error {
  private constructor();
  /** Names the sentence, for a program that words it itself. It may change. */
  key: string | null;
  /** The one at fault. */
  parameter: string | null;
}

/** Makes an engine for one word list: by default, the built-in English. */
export function load(
  options?: LoadOptions & {
    /** False saves the download of the meanings, which only `clues` needs. */
    meanings?: boolean;
  },
): Promise<Engine>;
