// Calls a JavaScript solution.
// judge-language: JavaScript
// judge-extensions: .js .mjs .cjs
// judge-comment: //
// judge-needs: node
// judge-package: nodejs
// judge-replace: ^export\s+default\s+(?=\w+;?\s*$)|^export\s*(?=\{) WITH //
// judge-replace: ^export\s+(default\s+)?
// judge-replace: ^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]{0,200}\})\s+from\s+(['"][\w:/]+['"]) WITH var $1 = require($2)
// judge-run: node --stack-size=50000 --max-old-space-size=2048 harness.js '@CALL@' @PROBLEM@
const fs = require("fs");
const vm = require("vm");

const FILE = "solution.js";
const [call, problem] = process.argv.slice(2);

// LeetCode provides one.
class Queue {
  constructor(items = []) {
    this.items = [...items];
    this.first = 0;
  }
  enqueue(item) {
    this.items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.items[this.first++];
  }
  front() {
    return this.isEmpty() ? null : this.items[this.first];
  }
  size() {
    return this.items.length - this.first;
  }
  isEmpty() {
    return this.size() === 0;
  }
}
Object.assign(Queue.prototype, { push: Queue.prototype.enqueue, pop: Queue.prototype.dequeue });

function describe(error) {
  const [place] = /solution\.js:\d+/.exec(error?.stack) ?? [FILE];
  return `${place}: ${error}`;
}

function load() {
  Object.assign(globalThis, { require, Queue, module: { exports: {} }, exports: {} });
  const exit = process.exit;
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
  let failure;
  try {
    vm.runInThisContext(fs.readFileSync(FILE, "utf8"), { filename: FILE });
  } catch (error) {
    failure = error; // A script may stop for want of input, with its function made.
  }
  const callee = call.includes("().") ? `new ${call}` : call;
  try {
    if (vm.runInThisContext(`typeof ${callee}`) !== "function")
      throw new Error(`${call} is not set`);
    return vm.runInThisContext(`(...all) => ${callee}(...all)`);
  } catch (error) {
    fs.writeSync(2, describe(failure ?? error));
    return exit(65);
  }
}

function textOf(answer) {
  if (problem === "126" && Array.isArray(answer) && answer.every(Array.isArray)) {
    return answer.map((ladder) => `${ladder.join(" ")};`).join("");
  }
  return typeof answer === "number" ? answer : JSON.stringify(answer);
}

function readLine(buffer) {
  let line = "";
  while (!line.endsWith("\n")) {
    const count = fs.readSync(3, buffer);
    if (count === 0) return null;
    line += buffer.toString("latin1", 0, count);
  }
  return line;
}

const solve = load();
const buffer = Buffer.alloc(1 << 16);
fs.writeFileSync(4, "ready\n");
for (let line; (line = readLine(buffer)) !== null;) {
  const [from, to, ...words] = line.trim().split(" ");
  let reply;
  try {
    reply = `=${textOf(problem === "752" ? solve(words, to) : solve(from, to, words))}`;
  } catch (error) {
    reply = `!${describe(error)}`;
  }
  fs.writeFileSync(4, `${reply.replaceAll("\n", " ")}\n`);
}
