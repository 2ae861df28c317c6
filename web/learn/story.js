// Adds up a trace's frames into the graph that they tell of. Nothing here searches: every node and
// edge is one that a frame reports.

/**
 * A visited word or pattern. For the exhaustive search, one visit to a word.
 * @typedef {object} Node
 * @property {string} word
 * @property {number} level
 * @property {boolean} backward Whether it was reached from the far end.
 * @property {Node | null} parent
 * @property {number} born The frame that reached it.
 * @property {number} taken The frame that took it from the queue, or popped it from the stack.
 * @property {number} visit 1 for a word's first visit.
 */

/** @typedef {{a: Node, b: Node, born: number, skipped: boolean}} Edge */

/**
 * @typedef {object} Story
 * @property {import("./types.js").Trace} trace
 * @property {number} recorded How many of its frames run on from the start. In a cut trace, the
 *   closing frames follow them.
 * @property {boolean} usesStack
 * @property {Node[]} nodes In the order that they were reached.
 * @property {Edge[]} edges
 * @property {(Node | null)[]} current For each frame.
 * @property {Node | null} best Where the exhaustive search's answer arrived.
 */

/**
 * @param {Story} story
 * @param {string} word
 * @param {Node | null} parent
 * @param {number} born
 */
function addNode(story, word, parent, born) {
  const level = parent ? parent.level + 1 : 0;
  const backward = parent ? parent.backward : story.nodes.length > 0;
  /** @type {Node} */
  const node = { word, level, backward, parent, born, taken: Infinity, visit: 1 };
  story.nodes.push(node);
  if (parent) story.edges.push({ a: parent, b: node, born, skipped: false });
  return node;
}

/**
 * The search ran on unseen, so all that is known of it is the way that it found.
 * @param {Story} story
 * @param {Map<string, Node>} nodes
 * @param {number} at
 */
function followEnding(story, nodes, at) {
  const { phase, path = [] } = story.trace.frames[at];
  story.current.push(null);
  const way = phase === "found" ? path : [];
  way.forEach((word, level) => {
    const [before, known] = [nodes.get(way[level - 1]), nodes.get(word)];
    if (!before) return;
    if (!known) {
      const node = addNode(story, word, before, at);
      // Past the last level from the start, a word was reached from the far end.
      if (level >= (story.trace.levels?.length ?? Infinity)) {
        Object.assign(node, { backward: true, level: way.length - 1 - level });
      }
      nodes.set(word, node);
    } else if (known.parent !== before) {
      story.edges.push({ a: before, b: known, born: at, skipped: false });
    }
  });
  if (phase !== "found" && phase !== "none") return;
  for (const node of story.nodes) node.taken = Math.min(node.taken, at);
}

/** @param {Story} story */
function followQueue(story) {
  /** @type {Map<string, Node>} */
  const nodes = new Map();
  story.trace.frames.forEach((frame, at) => {
    if (at >= story.recorded) return followEnding(story, nodes, at);
    const current = nodes.get(frame.current ?? "") ?? null;
    story.current.push(current);
    if (current && frame.phase === "take") current.taken = at;
    const met = frame.phase === "queue" ? [...frame.neighbors, ...frame.newly_visited] : [];
    for (const word of new Set(met)) {
      const known = nodes.get(word);
      if (!current || !known || known.taken < at) continue;
      const skipped = known.backward === current.backward;
      story.edges.push({ a: current, b: known, born: at, skipped });
    }
    for (const word of frame.newly_visited) {
      if (!nodes.has(word)) nodes.set(word, addNode(story, word, current, at));
    }
  });
}

/** @param {Story} story */
function followStack(story) {
  /** @type {Map<string, number>} */
  const visits = new Map();
  /** @type {Node[]} */
  const stack = [];
  for (const [at, { phase, current }] of story.trace.frames.entries()) {
    const top = stack.at(-1) ?? null;
    if (current !== null && (phase === "start" || phase === "advance")) {
      const node = addNode(story, current, top, at);
      node.visit = (visits.get(current) ?? 0) + 1;
      visits.set(current, node.visit);
      stack.push(node);
    } else if (top && phase === "retreat") {
      top.taken = at;
      stack.pop();
    } else if (top && phase === "arrive" && top.level < (story.best?.level ?? Infinity)) {
      story.best = top;
    }
    story.current.push(stack.at(-1) ?? null);
  }
}

/** @param {import("./types.js").Trace} given */
export function tell(given) {
  const { frames, ending, method } = given;
  const usesStack = method === "exhaustive";
  const recorded = frames.length;
  /** @param {import("./types.js").Frame} closing */
  const isMissing = ({ phase, counters }) =>
    !frames
      .slice(-2)
      .some((each) => each.phase === phase && each.counters.tried === counters.tried);
  // The stack cannot be told from its end alone.
  const trace = { ...given, frames: [...frames, ...(usesStack ? [] : ending.filter(isMissing))] };
  /** @type {Story} */
  const story = { trace, recorded, usesStack, nodes: [], edges: [], current: [], best: null };
  (usesStack ? followStack : followQueue)(story);
  return story;
}

/**
 * The nodes from where a search began down to `node`.
 * @param {Node | null} node
 */
export function wayTo(node) {
  const way = [];
  for (let step = node; step; step = step.parent) way.push(step);
  return way.reverse();
}

/**
 * The way that frame `at` is about: the answer once there is one, else the way to the current node.
 * @param {Story} story
 * @param {number} at
 */
export function wayAt({ trace, usesStack, nodes, current, best }, at) {
  const { phase } = trace.frames[at];
  if (usesStack) return wayTo(phase === "found" ? best : current[at]);
  if (phase !== "found" && phase !== "halve") return wayTo(current[at]);
  const { path = [] } = trace.frames[phase === "halve" ? at - 1 : at];
  return path.flatMap((word) => nodes.find((node) => node.word === word) ?? []);
}
