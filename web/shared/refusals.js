// Words the engine's errors and notes in the reader's language, and in terms of the page's controls.

/**
 * A message of the engine's. One with a `parameter` and no `key` only names that parameter.
 * @typedef {object} Message
 * @property {string} [key]
 * @property {string} [parameter]
 * @property {Record<string, string>} [arguments] As English text.
 * @property {Record<string, Message>} [parts] Those arguments that are messages.
 */

/** @param {string} text A value that the engine put in 'straight quotes', or any other. */
const curlQuotes = (text) => text.replace(/^'([^]*)'$/, "“$1”");

/**
 * @param {Message} message
 * @param {string} english Stands in for a message that has no text.
 * @param {import("./language.js").Translate} t The texts in shared/refusals.
 * @returns {string}
 */
export function wordMessage(message, english, t) {
  if (!message.key) return t(`control.${message.parameter}`, {}, english);
  const values = Object.entries(message.arguments ?? {}).map(([name, text]) => {
    const part = message.parts?.[name];
    return [name, part ? wordMessage(part, text, t) : curlQuotes(text)];
  });
  return t(message.key, Object.fromEntries(values), english);
}
