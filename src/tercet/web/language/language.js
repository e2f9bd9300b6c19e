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

const KEY = "tercet.lang";
const page = document.documentElement;

/** The code and the own name of each language on offer. @returns {[string, string][]} */
export const languages = () => Object.entries(JSON.parse(page.dataset.languages ?? "{}"));

/** The code that is on offer for a tag such as "pt-BR". @param {string | null} [tag] */
export function offered(tag) {
  const codes = languages().map(([code]) => code);
  const whole = (tag ?? "").toLowerCase().replace("_", "-");
  const find = (/** @type {string} */ wanted) => codes.find((c) => c.toLowerCase() === wanted);
  return find(whole) ?? find(whole.split("-")[0]);
}

/** What `?lang=` names, which then holds for the rest of this tab's pages. */
let asked = new URLSearchParams(location.search).get("lang");

/** The reader's own choice comes first, then the language of a room's game, then the browser's. */
function wanted() {
  let chosen = null;
  try {
    if (asked) sessionStorage.setItem(KEY, asked);
    asked = sessionStorage.getItem(KEY);
    chosen = localStorage.getItem(KEY);
  } catch {
    // The browser allows no storage, so the address alone carries a choice.
  }
  const tags = asked ? [asked] : [chosen, page.dataset.gameLanguage, ...navigator.languages];
  return tags.map(offered).find(Boolean) ?? "en";
}

/**
 * Fetch the reader's catalogue, before the first screen. If that fails, the page stays in English.
 * @param {(path: string) => Promise<Catalogue>} request
 */
export async function loadLanguage(request) {
  const code = wanted();
  if (code !== catalogue.code) {
    catalogue = await request(`/api/words?lang=${code}`).catch(() => catalogue);
  }
  page.lang = catalogue.tag;
  page.dir = catalogue.direction;
}

/**
 * Take up the language of a room's new game, unless the reader chose one.
 * @param {string} language
 * @param {(path: string) => Promise<Catalogue>} request
 * @returns {Promise<boolean>} Whether the page's language changed.
 */
export async function followGameLanguage(language, request) {
  const before = catalogue;
  page.dataset.gameLanguage = language;
  await loadLanguage(request);
  return catalogue !== before;
}

/** Keep a language for this device's next pages. @param {string} code */
export function rememberLanguage(code) {
  try {
    sessionStorage.removeItem(KEY);
    localStorage.setItem(KEY, code);
    asked = null;
  } catch {
    asked = code;
  }
}

export const languageCode = () => catalogue.code;

/** The reader's language for Intl. Figures are Latin everywhere, as they are on the cards. */
export const locale = () => `${catalogue.tag}-u-nu-latn`;

/** Keeps a code's or a trio's figures in order among Arabic words. @param {string} text */
export const leftToRight = (text) => (catalogue.direction === "rtl" ? `\u2066${text}\u2069` : text);

/**
 * A path of the server, asking for its answer in the reader's language. A page's address is passed
 * on to others, so it names a language only if this tab's did.
 * @param {string} path
 */
export function withLanguage(path) {
  const code = path.startsWith("/api/")
    ? catalogue.code !== "en" && catalogue.code
    : offered(asked);
  if (!code || /[?&]lang=/.test(path)) return path;
  return `${path}${path.includes("?") ? "&" : "?"}lang=${code}`;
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
