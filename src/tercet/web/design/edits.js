// Changes to a form. Each is made in place, to the copy that `edited` hands out.

import { _, locale } from "../language/language.js";

const EMOJI = ["🐱", "🐶", "🐟", "🐦"];
const emojiWords = () => [_("cat"), _("dog"), _("fish"), _("bird")];

/**
 * A changed copy of a form, without the pictures that nothing shows any more.
 * @type {(form: Form, change: (copy: Form) => unknown) => Form}
 */
export function edited({ pictures, ...rest }, change) {
  /** @type {Form} */
  const form = { ...JSON.parse(JSON.stringify(rest)), pictures: { ...pictures } };
  change(form);
  const shown = [form.back, ...form.features.flatMap(({ looks }) => looks)];
  const kept = Object.entries(form.pictures).filter(([name]) => shown.includes(name));
  return { ...form, pictures: Object.fromEntries(kept) };
}

/**
 * A look that another value has is swapped with it, and so is its word.
 * @type {(feature: FormFeature, value: number, look: string) => void}
 */
export function setLook({ looks, words }, value, look) {
  const other = looks.indexOf(look);
  if (other < 0) looks[value] = look;
  else for (const list of [looks, words]) [list[value], list[other]] = [list[other], list[value]];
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
    return { ...blank, looks: [...blank.words], words: words.slice(0, count) };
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

/** Each listed card comes in every value of it. @type {(form: Form, feature: FormFeature) => void} */
export function addFeature(form, feature) {
  form.features.push(feature);
  form.cards = form.cards.flatMap((card) => feature.words.map((_word, value) => card + value));
}

/** Listed cards that differed only in it become one. @type {(form: Form, at: number) => void} */
export function removeFeature(form, at) {
  const cards = new Set(form.cards.map((card) => card.slice(0, at) + card.slice(at + 1)));
  form.features.splice(at, 1);
  if (form.features[0].draw === "dot") cards.delete("0".repeat(form.features.length));
  form.cards = [...cards];
}

/** A blank stands for the usual value. @type {(options: Form["options"], name: string, typed: string) => void} */
export function setOption(options, name, typed) {
  if (typed.trim()) options[name] = typed;
  else delete options[name];
}

/**
 * The feature of pictures. If there is none, one replaces the shapes, or else comes last.
 * @type {(form: Form, palette: Palette) => FormFeature}
 */
export function pictureFeature(form, palette) {
  const held = form.features.find(({ draw }) => placeOf(draw) === "picture");
  if (held?.draw === "picture") return held;
  const added = newFeature(form, palette, "picture");
  if (!held) addFeature(form, added);
  return held ? Object.assign(held, added) : added;
}

/**
 * Put a cleaned picture in the form, and give the name that it has there.
 * @type {(form: Form, file: string, picture: string) => string}
 */
export function store({ pictures }, file, picture) {
  let name = file.normalize("NFC").trim().slice(-100);
  // A tablet calls every photograph "image.jpg".
  for (let n = 2; name in pictures; n++) name = `${n} ${file.trim().slice(-100)}`;
  pictures[name] = picture;
  return name;
}

/**
 * An emoji, or a picture from a `file`, brings its own word, unless the designer has typed one.
 * @type {(feature: FormFeature, value: number, look: string, file?: string) => void}
 */
export function setPicture(feature, value, look, file = look) {
  const { looks, words } = feature;
  const given = [wordOf(looks[value]), unnamed(value), ""];
  const named = looks.includes(look) || !given.includes(words[value]);
  setLook(feature, value, look);
  if (named) return;
  const word = wordOf(file);
  words[value] = "";
  // A starter emoji gives its word up, and makes way for one that is not in use.
  const holder = words.indexOf(word);
  const spare = EMOJI.find((emoji) => !looks.includes(emoji));
  if (spare && EMOJI.includes(looks[holder]) && word === wordOf(looks[holder])) {
    [looks[holder], words[holder]] = [spare, wordOf(spare)];
  }
  words[value] = words.includes(word) ? unnamed(value) : word;
}

/** The word for a picture that has none yet. @param {number} value */
export const unnamed = (value) => _("picture {number}", { number: value + 1 });

/**
 * A coloured surround leaves a photograph little room, so a blank deck's colours move behind it.
 * @type {(form: Form, palette: Palette) => void}
 */
export function suitPhotographs({ features }, { blank }) {
  if (JSON.stringify(features) !== JSON.stringify(blank.features)) return;
  const at = features.findIndex(({ draw }) => draw === "colour");
  features[at] = { ...features[at], draw: "background", looks: ["blue", "yellow", "pink"] };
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
