// Words for people. Every sentence on the page is looked up here, as tercet.language does it.

/** @typedef {Record<string, string | number>} Places */

/**
 * @param {string} message
 * @param {string} noun
 */
function withNoun(message, noun) {
  const article = /^[aeiou]/.test(noun) ? "an" : "a";
  /** @type {Record<string, string>} */
  const forms = { noun, nouns: `${noun}s`, a_noun: `${article} ${noun}` };
  return message.replace(/\{((?:a_)?nouns?)\}/gi, (_place, name) => {
    const form = forms[name.toLowerCase()] ?? "";
    return /^[A-Z]/.test(name) ? form.charAt(0).toUpperCase() + form.slice(1) : form;
  });
}

/**
 * A whole sentence with named places: `_("{name} found {a_noun}.", { name, noun: guide.noun })`.
 * @param {string} message
 * @param {Places} [places]
 */
export function _(message, places = {}) {
  const whole = places.noun ? withNoun(message, String(places.noun)) : message;
  return whole.replace(/\{(\w+)\}/g, (place, name) => String(places[name] ?? place));
}

/**
 * A message whose English could mean two things.
 * @param {string} _context
 * @param {string} message
 * @param {Places} [places]
 */
export const pgettext = (_context, message, places) => _(message, places);

/**
 * A message that depends on a number, which fills the place `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Places} [places]
 */
export const ngettext = (one, many, n, places) => _(n === 1 ? one : many, { n, ...places });

/**
 * Put a message in the catalogues, to be passed to `_` later.
 * @param {string} message
 */
export const N_ = (message) => message;
