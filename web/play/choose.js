// Which game an address or a button leads to: a stored one if there is one, or else a new one.
import { addDays, dayOf, formatDay, isDay, today } from "./days.js";
import { isBegun, isOver, newGame } from "./game.js";
import { gamesOf, load } from "./saved.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * Each function rejects with a sentence for the reader if there is no such game.
 * @param {import("./game.js").Setup} setup
 * @param {import("../shared/language.js").Translate} t
 */
export function chooser(setup, t) {
  const games = () => gamesOf(setup.series);
  const practice = () => games().filter(({ puzzle }) => !puzzle.date);
  /** @param {{from: string | null, to: string | null}} ends */
  const lastOfPair = ({ from, to }) =>
    practice().find(({ puzzle }) => puzzle.from === from && puzzle.to === to);

  /**
   * @param {import("../shared/api.js").Query} request
   * @param {string} sentence For a puzzle that does not exist.
   */
  async function set(request, sentence) {
    const game = await newGame(request, setup);
    if (!game) throw new Error(sentence);
    return game;
  }

  /**
   * Goes on with an unfinished game of the same pair, or follows a finished one.
   * @param {Game} game
   */
  function nextRound(game) {
    const last = lastOfPair(game.puzzle);
    if (!last) return game;
    return isOver(last) ? { ...game, round: last.round + 1 } : last;
  }

  /** @param {string} date */
  async function day(date) {
    if (!isDay(date)) throw new Error(t("none.date", { date }));
    // It may be tomorrow already for the friend who sent the link.
    if (date > addDays(today(), 1)) throw new Error(t("none.future", { date: formatDay(date) }));
    const request = { daily: date, letters: setup.pack ? null : setup.letters };
    const stored = games().find(({ puzzle }) => puzzle.date === date);
    return stored && isBegun(stored)
      ? stored
      : set(request, t(setup.pack ? "none.pack" : "none.daily"));
  }

  /**
   * @param {string | null} from
   * @param {string | null} to
   */
  const ownPair = async (from, to) =>
    nextRound(
      await set(
        { from, to },
        t(from && to ? "none.pair" : "none.end", { from: from ?? "", to: to ?? "" }),
      ),
    );

  const random = async () =>
    nextRound(await set({ letters: setup.letters, ...load().wishes }, t("none")));

  const resumePractice = async () => practice().find((game) => !isOver(game)) ?? random();

  /**
   * With no parameters: today's puzzle, unless another game was left open earlier today.
   * @param {URLSearchParams} parameters
   */
  async function byAddress(parameters) {
    const [date, from, to] = ["day", "from", "to"].map((name) => parameters.get(name) || null);
    if (date) return day(date === "today" ? today() : date);
    if (from || to) return lastOfPair({ from, to }) ?? ownPair(from, to);
    const [last] = games();
    const isOpen = last && !last.puzzle.date && !isOver(last) && dayOf(last.changed) === today();
    return isOpen ? last : day(today());
  }

  return { day, ownPair, random, resumePractice, byAddress };
}

/**
 * The parameters that lead back to a game.
 * @param {Game} game
 */
export function addressOfGame({ puzzle: { from, to, date } }) {
  return date ? { day: date === today() ? "today" : date } : { from, to };
}
