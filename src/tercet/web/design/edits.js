// Changes to a form. Each gives a new form, and leaves the old one for Undo.

import { _, locale } from "../language/language.js";

const EMOJI = ["🐱", "🐶", "🐟", "🐦"];
const emojiWords = () => [_("cat"), _("dog"), _("fish"), _("bird")];

/** @type {<T>(list: T[], at: number, item: T) => T[]} */
const put = (list, at, item) => list.map((old, i) => (i === at ? item : old));

/** @type {(form: Form, at: number, change: Partial<FormFeature>) => Form} */
export const withFeature = (form, at, change) => ({
  ...form,
  features: put(form.features, at, { ...form.features[at], ...change }),
});

/** @type {(form: Form, at: number, value: number, word: string) => Form} */
export const withWord = (form, at, value, word) =>
  withFeature(form, at, { words: put(form.features[at].words, value, word) });

/**
 * A look that another value has is swapped with it, and so is its word.
 * @type {(form: Form, at: number, value: number, look: string) => Form}
 */
export function withLook(form, at, value, look) {
  const { looks, words } = form.features[at];
  const other = looks.indexOf(look);
  if (other < 0) return withFeature(form, at, { looks: put(looks, value, look) });
  /** @param {string[]} list */
  const swapped = (list) => put(put(list, other, list[value]), value, list[other]);
  return withFeature(form, at, { looks: swapped(looks), words: swapped(words) });
}

/** A feature that shows something at once. @type {(form: Form, palette: Palette, draw: FormFeature["draw"]) => FormFeature} */
export function newFeature(form, palette, draw) {
  const count = form.features[0].words.length;
  const offered = palette.drawings[draw].swatches.map(({ look }) => look);
  const blank = { name: "", draw, words: Array(count).fill("") };
  if (draw === "picture") {
    return { ...blank, looks: EMOJI.slice(0, count), words: emojiWords().slice(0, count) };
  }
  if (draw === "word") {
    const taken = form.features.flatMap(({ words }) => words);
    const words = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((letter) => !taken.includes(letter));
    return { ...blank, looks: blank.words, words: words.slice(0, count) };
  }
  const taken = form.features.flatMap(({ looks }) => looks);
  const free = offered.filter((look) => !taken.includes(look));
  if (draw === "dot") return { ...blank, looks: [form.features[0].looks[0], free[0]] };
  return { ...blank, looks: (free.length < count ? offered : free).slice(0, count) };
}

/** A picture takes the shape's place. @type {(draw: string) => string} */
const placeOf = (draw) => (draw === "shape" ? "picture" : draw);

/**
 * The drawings that no other feature has.
 * @param {Form} form
 * @param {Palette} palette
 * @param {number} [at] The feature that asks, if it exists.
 */
export function freeDrawings(form, palette, at) {
  const taken = form.features.filter((_feature, i) => i !== at).map(({ draw }) => placeOf(draw));
  const free = palette.claims[form.claim].drawings.filter(
    (draw) => draw === "word" || draw === "dot" || !taken.includes(placeOf(draw)),
  );
  return /** @type {FormFeature["draw"][]} */ (free);
}

/** Each listed card comes in every value of it. @type {(form: Form, feature: FormFeature) => Form} */
export const withAddedFeature = (form, feature) => ({
  ...form,
  features: [...form.features, feature],
  cards: form.cards.flatMap((card) => feature.words.map((_word, value) => card + value)),
});

/** Listed cards that differed only in it become one. @type {(form: Form, at: number) => Form} */
export function withoutFeature(form, at) {
  const cards = new Set(form.cards.map((card) => card.slice(0, at) + card.slice(at + 1)));
  const features = form.features.filter((_feature, i) => i !== at);
  if (features[0].draw === "dot") cards.delete("0".repeat(features.length));
  return { ...form, features, cards: [...cards] };
}

/** @type {(form: Form, name: string, typed: string) => Form} */
export function withOption(form, name, typed) {
  const { [name]: _old, ...options } = form.options;
  return { ...form, options: typed.trim() ? { ...options, [name]: typed } : options };
}

/**
 * The form with a feature of pictures, and its place. It replaces the shapes, or else comes last.
 * @type {(form: Form, palette: Palette) => [Form, number]}
 */
export function withPictureFeature(form, palette) {
  const { features } = form;
  const at = features.findIndex(({ draw }) => placeOf(draw) === "picture");
  if (features[at]?.draw === "picture") return [form, at];
  const added = newFeature(form, palette, "picture");
  if (at >= 0) return [withFeature(form, at, added), at];
  return [withAddedFeature(form, added), features.length];
}

/**
 * The form with a cleaned picture in it, and the name that it has there.
 * @type {(form: Form, file: string, picture: string) => [Form, string]}
 */
export function withStored(form, file, picture) {
  let name = file.normalize("NFC").trim().slice(-100);
  // A tablet calls every photograph "image.jpg".
  for (let n = 2; name in form.pictures; n++) name = `${n} ${file.trim().slice(-100)}`;
  return [{ ...form, pictures: { ...form.pictures, [name]: picture } }, name];
}

/** @type {(form: Form, at: number, value: number, file: string, picture: string) => Form} */
export function withPicture(form, at, value, file, picture) {
  const [stored, name] = withStored(form, file, picture);
  return withNamedLook(stored, at, value, name, wordOf(file));
}

/**
 * A picture or an emoji brings its own word, unless the designer has typed one.
 * @type {(form: Form, at: number, value: number, look: string, word?: string) => Form}
 */
export function withNamedLook(form, at, value, look, word = wordOf(look)) {
  const { looks, words } = form.features[at];
  let changed = withLook(form, at, value, look);
  const given = [wordOf(looks[value]), unnamed(value), ""];
  if (looks.includes(look) || !given.includes(words[value])) return changed;
  // A starter emoji gives its word up, and makes way for one that is not in use.
  const holder = put(words, value, "").indexOf(word);
  const spare = EMOJI.find((emoji) => !changed.features[at].looks.includes(emoji));
  if (spare && EMOJI.includes(looks[holder]) && word === wordOf(looks[holder])) {
    changed = withWord(withLook(changed, at, holder, spare), at, holder, wordOf(spare));
  }
  const usable = word && !put(changed.features[at].words, value, "").includes(word);
  return withWord(changed, at, value, usable ? word : unnamed(value));
}

/** The word for a picture that has none yet. @param {number} value */
export const unnamed = (value) => _("picture {number}", { number: value + 1 });

/**
 * A coloured surround leaves a photograph little room, so a blank deck's colours move behind it.
 * @type {(form: Form, palette: Palette) => Form}
 */
export function suitingPhotographs(form, palette) {
  if (JSON.stringify(form.features) !== JSON.stringify(palette.blank.features)) return form;
  const at = form.features.findIndex(({ draw }) => draw === "colour");
  return withFeature(form, at, { draw: "background", looks: ["blue", "yellow", "pink"] });
}

/** The word for a file's name or an emoji, or "" if it tells nothing. @param {string} look */
function wordOf(look) {
  if (EMOJI.includes(look)) return emojiWords()[EMOJI.indexOf(look)];
  if (/^\p{RI}{2}$/u.test(look)) return countryOf(look);
  const stem = look
    .replace(/\.\w+$/, "")
    .replace(/[\s_-]+/g, " ")
    .replaceAll(" ,", ",");
  const code = /\d{3}|^image$|^(u\+?|emoji u)?1f[\da-f]{3}\b/i.test(stem);
  return code || !/[\p{L}\d]/u.test(stem) ? "" : [...stem].slice(0, 24).join("").trim();
}

/** A flag is its country's code, in letters of its own. @param {string} flag */
function countryOf(flag) {
  const code = String.fromCharCode(...[...flag].map((c) => Number(c.codePointAt(0)) - 0x1f1a5));
  const names = new Intl.DisplayNames(locale(), { type: "region" });
  return (names.of(code) ?? "").slice(0, 24).trim();
}

/** Without the pictures that nothing shows. @type {(form: Form) => Form} */
export function tidied(form) {
  const shown = [form.back, ...form.features.flatMap(({ looks }) => looks)];
  const kept = Object.entries(form.pictures).filter(([name]) => shown.includes(name));
  return { ...form, pictures: Object.fromEntries(kept) };
}
