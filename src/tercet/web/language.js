// Words for people. Every sentence on the page is looked up here, as tercet.language does it.

/** @typedef {Record<string, string | number>} Places */
/**
 * @typedef {object} Catalogue
 * @property {string} code
 * @property {string} tag
 * @property {string} direction
 * @property {Record<string, number>} plurals The position of each of Intl's plural forms.
 * @property {Record<string, Record<string, string[]>>} messages By context, then by English.
 */

/** @type {Catalogue} */
let catalogue = { code: "en", tag: "en-GB", direction: "ltr", plurals: {}, messages: {} };

/** The language that `?lang=` names, which then holds for the rest of this tab's pages. */
function wanted() {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) sessionStorage.setItem("tercet.lang", asked);
    return sessionStorage.getItem("tercet.lang");
  } catch {
    return asked; // The browser allows no storage.
  }
}

/**
 * Fetch the reader's catalogue, before the first screen. If that fails, the page stays in English.
 * @param {(path: string) => Promise<Catalogue>} request
 */
export async function loadLanguage(request) {
  const code = wanted();
  if (!code || code === "en") return;
  catalogue = await request(`/api/words?lang=${encodeURIComponent(code)}`).catch(() => catalogue);
  document.documentElement.lang = catalogue.tag;
  document.documentElement.dir = catalogue.direction;
}

/** The reader's language, for Intl's lists, dates and numbers, and for speech. */
export const locale = () => catalogue.tag;

/**
 * A path of the server, asking for its answer in the reader's language.
 * @param {string} path
 */
export function withLanguage(path) {
  if (catalogue.code === "en") return path;
  return `${path}${path.includes("?") ? "&" : "?"}lang=${catalogue.code}`;
}

/**
 * @param {string} message
 * @param {Places} places
 */
function withNoun(message, places) {
  if (!places.noun) return message;
  const noun = String(places.noun);
  const article = /^[aeiou]/.test(noun) ? "an" : "a";
  /** @type {Record<string, string>} */
  const forms = { noun, nouns: `${noun}s`, a_noun: `${article} ${noun}` };
  return message.replace(/\{((?:a_)?nouns?)\}/gi, (_place, name) => {
    const form = forms[name.toLowerCase()] ?? "";
    return /^[A-Z]/.test(name) ? form.charAt(0).toUpperCase() + form.slice(1) : form;
  });
}

/**
 * @param {string} message
 * @param {Places} places
 */
const fill = (message, places) =>
  message.replace(/\{(\w+)\}/g, (place, name) => String(places[name] ?? place));

/**
 * A message whose English could mean two things.
 * @param {string} context
 * @param {string} message
 * @param {Places} [places]
 */
export function pgettext(context, message, places = {}) {
  const english = withNoun(message, places);
  return fill(catalogue.messages[context]?.[english]?.[0] ?? english, places);
}

/**
 * A whole sentence with named places: `_("{name} found {a_noun}.", { name, noun: guide.noun })`.
 * @param {string} message
 * @param {Places} [places]
 */
export const _ = (message, places) => pgettext("", message, places);

/**
 * A message that depends on a number, which fills the place `{n}`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Places} [places]
 */
export function ngettext(one, many, n, places = {}) {
  const forms = catalogue.messages[""]?.[withNoun(one, places)];
  const form = forms?.[catalogue.plurals[new Intl.PluralRules(locale()).select(n)] ?? -1];
  return fill(form ?? withNoun(n === 1 ? one : many, places), { n, ...places });
}

/**
 * Put a message in the catalogues, to be passed to `_` later.
 * @param {string} message
 */
export const N_ = (message) => message;
