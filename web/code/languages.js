// The problems, and the languages in which a solution can be started.

/** @typedef {{from: string, to: string, words: string[]}} Case The lock's words are dead ends. */

/** @type {Record<string, {name: string, parameters: string[], example: Case}>} */
export const PROBLEMS = {
  127: {
    name: "ladderLength",
    parameters: ["beginWord", "endWord", "wordList"],
    example: { from: "hit", to: "cog", words: ["hot", "dot", "dog", "lot", "log", "cog"] },
  },
  126: {
    name: "findLadders",
    parameters: ["beginWord", "endWord", "wordList"],
    example: { from: "hit", to: "cog", words: ["hot", "dot", "dog", "lot", "log", "cog"] },
  },
  433: {
    name: "minMutation",
    parameters: ["startGene", "endGene", "bank"],
    example: { from: "AACCGGTT", to: "AAACGGTA", words: ["AACCGGTA", "AACCGCTA", "AAACGGTA"] },
  },
  752: {
    name: "openLock",
    parameters: ["deadends", "target"],
    example: { from: "0000", to: "0011", words: ["0001"] },
  },
};

/**
 * @typedef {object} Language
 * @property {string} title
 * @property {string} extension
 * @property {string} [runtime] None if the page cannot run it.
 * @property {string[]} types A word and a list as parameters (`_` is the name); a number; ladders.
 * @property {(name: string, parameters: string, result: string) => string} starter
 */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    title: "Python",
    extension: "py",
    runtime: "python",
    types: ["_: str", "_: List[str]", "int", "List[List[str]]"],
    starter: (name, given, result) =>
      `class Solution:\n    def ${name}(self, ${given}) -> ${result}:\n        pass\n`,
  },
  javascript: {
    title: "JavaScript",
    extension: "js",
    runtime: "javascript",
    types: ["_", "_", "", ""],
    starter: (name, given) => `var ${name} = function (${given}) {\n    \n};\n`,
  },
  typescript: {
    title: "TypeScript",
    extension: "ts",
    runtime: "javascript",
    types: ["_: string", "_: string[]", "number", "string[][]"],
    starter: (name, given, result) => `function ${name}(${given}): ${result} {\n    \n}\n`,
  },
  cpp: {
    title: "C++",
    extension: "cpp",
    runtime: "cpp",
    types: ["string _", "vector<string>& _", "int", "vector<vector<string>>"],
    starter: (name, given, result) =>
      `class Solution {\npublic:\n    ${result} ${name}(${given}) {\n        \n    }\n};\n`,
  },
  java: {
    title: "Java",
    extension: "java",
    types: ["String _", "List<String> _", "int", "List<List<String>>"],
    // LeetCode gives the genes and the dead ends as arrays.
    starter: (name, given, result) =>
      `class Solution {\n    public ${result} ${name}(${given}) {\n        \n    }\n}\n`.replace(
        /List<String>(?= bank| deadends)/,
        "String[]",
      ),
  },
  go: {
    title: "Go",
    extension: "go",
    types: ["_ string", "_ []string", "int", "[][]string"],
    starter: (name, given, result) => `func ${name}(${given}) ${result} {\n\t\n}\n`,
  },
};

/**
 * The empty function that LeetCode starts from.
 * @param {string} problem
 * @param {string} language
 */
export function starterFor(problem, language) {
  const { name, parameters } = PROBLEMS[problem];
  const { types, starter } = LANGUAGES[language];
  const [word, list, number, ladders] = types;
  const listAt = problem === "752" ? 0 : 2;
  const given = parameters.map((each, at) => (at === listAt ? list : word).replace("_", each));
  return starter(name, given.join(", "), problem === "126" ? ladders : number);
}

/**
 * The line that an error names, in any language. NaN if it names none.
 * @param {string} detail
 */
export const lineOf = (detail) => Number(/solution\.\w+:(\d+)/.exec(detail)?.[1]);
