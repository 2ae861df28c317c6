// The Play tab: the day's puzzle or a random one, kept across a reload.
import { writeAddress } from "../shared/address.js";
import { getAbout } from "../shared/api.js";
import { button, errorNotice, fill, html } from "../shared/dom.js";
import { loadText } from "../shared/language.js";
import { board, remark } from "./board.js";
import { moveForm, wishForm } from "./controls.js";
import { bestLadders, score } from "./ending.js";
import { askHint, isOver, isStillValid, lastWord, move, newGame, today, undo } from "./game.js";
import { load, store } from "./saved.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {import("../shared/shell.js").Mount} */
export async function mount(root, parameters, signal) {
  const [t, about] = await Promise.all([loadText("play"), getAbout()]);
  const { saved, setAside } = load();
  const rules = about.moves.split(",").map((name) => t(`rule.${name}`));
  const rule = rules.join(t("or"));
  let fault = "";

  /** @param {string} text */
  const tell = (text) => fill(notices, html("p", { class: "notice", role: "status" }, text));

  // Actions wait their turn, so that words typed faster than the server answers keep their order.
  let queue = Promise.resolve();
  /** @param {() => unknown} action */
  function act(action) {
    queue = queue
      .then(async () => {
        if (signal.aborted) return;
        fault = "";
        fill(notices);
        await action();
        if (signal.aborted) return;
        if (!store(saved)) tell(t("unsaved"));
        await show();
      })
      .catch((error) => fill(notices, errorNotice(error)));
    return queue;
  }

  /** @param {(game: Game) => Game | Promise<Game>} change */
  const play = (change) =>
    act(async () => {
      const game = saved.games[saved.mode];
      if (game && !isOver(game)) saved.games[saved.mode] = await change(game);
    });

  /**
   * @param {"daily" | "random"} mode
   * @param {import("../shared/api.js").Query} request
   */
  async function start(mode, request) {
    const game = await newGame(request);
    if (game) saved.games[mode] = game;
    else tell(t(request.from || request.to ? "none.chosen" : "none"));
    saved.mode = mode;
  }

  /** @param {"daily" | "random"} mode */
  async function open(mode) {
    const game = saved.games[mode];
    if (game && (mode === "random" || game.puzzle.date === today())) saved.mode = mode;
    else await start(mode, mode === "daily" ? { daily: today() } : saved.wishes);
  }

  async function resume() {
    if (setAside) tell(t("set_aside"));
    for (const mode of /** @type {const} */ (["daily", "random"])) {
      const game = saved.games[mode];
      if (!game || (await isStillValid(game))) continue;
      delete saved.games[mode];
      tell(t("other_list"));
    }
    const [from, to] = [parameters.get("from"), parameters.get("to")];
    if (from || to) {
      // The game is stored from here on, so a reload must not start it again.
      writeAddress("play", {});
      return start("random", { from, to });
    }
    const game = saved.games[saved.mode];
    const isUnderWay = game && game.ladder.length > 1 && !isOver(game);
    if (!isUnderWay) await open(saved.mode);
  }

  const form = moveForm(
    {
      move: (typed) =>
        play(async (game) => {
          const outcome = await move(game, typed);
          if (!("fault" in outcome)) return outcome;
          fault = t(`fault.${outcome.fault}`, { word: outcome.word, last: lastWord(game), rule });
          return game;
        }),
      undo: () => play(undo).then(() => form.input.focus()),
      hint: () => play(askHint).then(() => form.input.focus()),
      giveUp: () => play((game) => ({ ...game, hint: null, gaveUp: true })),
      coach: (on) => act(() => (saved.coach = on)),
    },
    t,
  );
  const modes = /** @type {const} */ (["daily", "random"]).map((mode) =>
    button(t(mode), () => act(() => open(mode)), { id: mode }),
  );
  const another = () => act(() => start("random", saved.wishes)).then(() => form.input.focus());
  const wishes = wishForm(saved.wishes, another, t);
  const notices = html("div", { class: "notices" });
  const heading = html("header");
  const rungs = html("div", { class: "board scrolls" });
  const ending = html("div", { class: "ending" });
  const table = html(
    "section",
    { class: "card game", hidden: true },
    heading,
    rungs,
    form.element,
    ending,
  );
  const best = html("div");

  async function show() {
    for (const mode of modes) mode.setAttribute("aria-pressed", String(mode.id === saved.mode));
    wishes.hidden = saved.mode !== "random";
    const game = saved.games[saved.mode];
    table.hidden = !game;
    fill(best);
    if (!game) return;

    const { from, to, steps, grade, date } = game.puzzle;
    const facts = [date, t("par", { n: steps }), t(`grade.${grade}`)].filter(Boolean);
    fill(
      heading,
      html("h2", {}, `${from} → ${to}`),
      html("p", { class: "hint" }, facts.join(" · ")),
    );
    fill(rungs, board(game, saved.coach, t));
    form.status.textContent = fault || remark(game, saved.coach, t);
    form.status.classList.toggle("fault", fault !== "");
    form.undo.disabled = game.ladder.length === 1;
    form.hint.disabled = Boolean(game.hint?.showsWord);
    form.hint.textContent = t(game.hint ? "hint.more" : "hint");
    form.coach.checked = saved.coach;

    const wasTyping = form.element.contains(document.activeElement);
    form.element.hidden = isOver(game);
    ending.hidden = !isOver(game);
    if (!isOver(game)) return;
    fill(
      ending,
      score(game, t),
      button(t("another"), another, { id: "another", class: "primary" }),
    );
    if (wasTyping) ending.querySelector("h2")?.focus();
    fill(best, await bestLadders(game, t));
  }

  fill(
    root,
    html("h1", {}, t("title")),
    html("p", { class: "lede" }, t("lede", { rule })),
    html("div", { class: "chooser-bar" }, html("div", { class: "row" }, modes), wishes),
    notices,
    table,
    best,
  );
  wishes.hidden = true;
  await act(resume);
}
