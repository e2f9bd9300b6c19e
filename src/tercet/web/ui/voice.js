// Everything that is heard: announcements for screen readers, speech, and quiet sounds.

import { _, locale } from "../language/language.js";
import { preferences } from "../storage/memory.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/**
 * Tell a screen reader, politely. A new element makes it say even the same words again.
 * @param {string} words
 */
export function announce(words) {
  if (!words) return;
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}

export const canSpeak = "speechSynthesis" in window;

// Some browsers list their voices only a while after they are first asked.
if (canSpeak) speechSynthesis.getVoices();

const tag = () => locale().split("-u-")[0];

/** Firefox on Android says "eng-US-f000", which `Intl` knows as "en". @param {SpeechSynthesisVoice} voice */
const languageOf = ({ lang }) => new Intl.Locale(lang.match(/^[a-z]{2,3}/i)?.[0] ?? "und").language;

/** The voices of the reader's language, with the device's own first. */
function voices() {
  const [language] = tag().split("-");
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    4 * Number(voice.localService) -
    2 * Number(/^zho?.(HK|MO|MAC)/i.test(voice.lang)) + // These speak Cantonese.
    Number(voice.default || navigator.languages.includes(voice.lang));
  const all = canSpeak ? speechSynthesis.getVoices() : [];
  const fitting = all.filter((voice) => languageOf(voice) === language);
  return fitting.sort((a, b) => rank(b) - rank(a));
}

/** What to tell a player whose device cannot say their language, or else "". */
export const noVoice = () =>
  voices().length > 0 ? "" : _("This device has no voice for this language.");

/**
 * Read aloud for a player who asked for that. Another language's voice would make nonsense of it.
 * @param {string} words
 */
export function speak(words, wanted = preferences.speak) {
  if (!wanted || !canSpeak || !words) return;
  const [voice] = voices();
  // A browser that lists no voices at all may still have one.
  if (!voice && speechSynthesis.getVoices().length > 0) return announce(words);
  const utterance = new SpeechSynthesisUtterance(words);
  if (voice?.localService) utterance.voice = voice;
  utterance.lang = voice?.lang ?? tag();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Announce, and read aloud too. @param {string} words */
export function say(words) {
  announce(words);
  speak(words);
}

/** Each sound's notes, in hertz. */
const TUNES = {
  pick: [740],
  mine: [523, 659, 784],
  theirs: [440, 554],
  wrong: [247, 208],
  call: [880, 880],
  end: [523, 659, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a gesture. Setting it up takes a while, so that is done after
// the first one has been drawn, never in the way of a tap on a card.
for (const gesture of ["pointerup", "keyup"]) {
  addEventListener(gesture, () =>
    setTimeout(() => {
      if (!preferences.sound || navigator.userActivation?.hasBeenActive === false) return;
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume();
    }, 50),
  );
}

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!preferences.sound || audio?.state !== "running") return;
  for (const [i, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + i * 0.08;
    const end = start + (tune === "pick" ? 0.06 : 0.25);
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.05, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0005, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
