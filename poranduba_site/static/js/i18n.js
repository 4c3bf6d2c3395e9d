// Words in the page's language. The Portuguese comes from the same .po files as the server's:
// the build gathers each text that a script passes to these functions in double quotes.

import portuguese from "./portuguese.js";

/** @typedef {Record<string, string | number>} Values Fills `{name}` or `%(name)s`. */

/** @param {string} key @param {string[]} english */
function formsOf(key, english) {
  const inPortuguese = globalThis.document?.documentElement.lang.startsWith("pt");
  return (inPortuguese && Object.hasOwn(portuguese, key) && portuguese[key]) || english;
}

/** @param {string} text @param {Values} values */
function fill(text, values) {
  return text.replace(/\{(\w+)\}|%\((\w+)\)[sd]/g, (whole, braced, named) =>
    String(values[braced ?? named] ?? whole),
  );
}

/** @param {string} text @param {Values} [values] */
export function gettext(text, values = {}) {
  return fill(formsOf(text, [text])[0], values);
}

/** @param {string} context @param {string} text @param {Values} [values] */
export function pgettext(context, text, values = {}) {
  return fill(formsOf(`${context}\u0004${text}`, [text])[0], values);
}

/**
 * `{count}` is filled without being passed.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  return fill(formsOf(one, [one, many])[count === 1 ? 0 : 1], { count, ...values });
}
