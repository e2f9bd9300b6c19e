// Buttons that act as a finger or the mouse goes down, so that nothing is lost if it then slides.

/** A card that is pressed again this soon was tapped twice by mistake. */
const DOUBLE_MS = 250;

/** @type {EventTarget | null} A button that acted on the press, and so ignores the click. */
let pressed = null;
/** @type {{target: Element | null, at: number}} */
let last = { target: null, at: 0 };

function onAnyKey() {
  // A click that a key makes never follows a press.
  pressed = null;
  document.documentElement.classList.add("keyed");
}
addEventListener("keydown", onAnyKey, { capture: true });

/** Whether a press would only undo the one just before it. @param {PointerEvent} event */
function doubled({ currentTarget, timeStamp }) {
  const target = /** @type {Element} */ (currentTarget);
  const again = last.target === target && timeStamp - last.at < DOUBLE_MS;
  if (!again) last = { target, at: timeStamp };
  return again && target.matches('[aria-pressed="true"], .failed');
}

/**
 * Handlers that act on a press, and on a click that came any other way.
 * @param {() => void} act
 * @param {boolean} [scrollable] Whether a touch might be the start of scrolling.
 */
export const onPress = (act, scrollable) => ({
  onpointerdown: (/** @type {PointerEvent} */ event) => {
    const now = event.button === 0 && !(scrollable && event.pointerType !== "mouse");
    pressed = now ? event.currentTarget : null;
    if (now && !doubled(event)) act();
  },
  onclick: (/** @type {MouseEvent} */ event) => {
    // Some screen readers send only the click; with several fingers down, only presses come.
    if (pressed !== event.currentTarget) act();
    pressed = null;
  },
});
