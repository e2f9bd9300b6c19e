// Forgiving slips, on every screen: a doubled tap or key, or a held key, acts once.

/** A second press this soon after the first, and this near it, is the same press. */
export const DOUBLE_MS = 450;
const DOUBLE_PX = 28;
const CONTROLS = "button, a, summary, label, [type=checkbox]";

/** @param {Event} event */
const controlOf = ({ target }) => /** @type {Element} */ (target).closest(CONTROLS);

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {WeakSet<KeyboardEvent>} */
const doubledKeys = new WeakSet();

/** Whether a key's press is the second half of a doubled one. @param {KeyboardEvent} event */
export const isDoubled = (event) => doubledKeys.has(event);

/** The same guard for keys, and for the clicks that they and screen readers make. */
function guardKeys() {
  let first = { at: -Infinity, code: "" };
  /** @type {{at: number, control: Element} | null} The last such click, if nothing has followed. */
  let clicked = null;

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const { timeStamp: at, code, key, repeat } = event;
    const target = /** @type {Element} */ (event.target);
    if (repeat) {
      const presses = key === "Enter" || (key === " " && target.matches(CONTROLS));
      if ((presses || key === "Escape") && !target.matches("textarea")) swallow(event);
      return;
    }
    if (code !== first.code) clicked = null;
    if (code === first.code && at - first.at < DOUBLE_MS) doubledKeys.add(event);
    else first = { at, code };
  }

  /** @param {MouseEvent} event */
  function activated(event) {
    const control = controlOf(event);
    if (event.detail > 0 || !event.isTrusted || !control) return;
    const soon = clicked && event.timeStamp - clicked.at < DOUBLE_MS;
    // The first press may have moved the focus, to what replaced its control or to a question.
    const moved = !clicked?.control.isConnected || control.closest(".veil");
    const same = moved || control === clicked?.control;
    if (soon && same && !control.closest("[data-repeats]")) swallow(event);
    else clicked = { at: event.timeStamp, control };
  }

  addEventListener("keydown", pressed, true);
  addEventListener("click", activated, true);
  for (const type of ["pointerdown", "input"]) addEventListener(type, () => (clicked = null), true);
}

/**
 * Guard the whole page. It goes by place and not by control, since the first tap may put another
 * control under the finger. One that is meant to be tapped in a run says `data-repeats`.
 */
export function guardAgainstSlips() {
  /** @type {{at: number, x: number, y: number, control?: Element | null}} */
  let first = { at: -Infinity, x: 0, y: 0 };
  let doubled = false;
  let touch = false;
  /** Whether the control that is being pressed has gone, or now says something else. */
  let swapped = () => false;

  /** @param {PointerEvent} event */
  function pressed(event) {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const control = controlOf(event);
    const words = control?.textContent;
    swapped = () => Boolean(control && (!control.isConnected || control.textContent !== words));
    doubled = at - first.at < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_PX;
    touch = event.pointerType !== "mouse";
    if (!doubled) first = { at, x, y, control };
    // Cards act on the press, and one may lie under a button that the first tap closed.
    else if (touch && first.control?.isConnected === false) event.stopPropagation();
  }

  /** A mouse counts its own clicks, at the speed that its owner chose. @param {MouseEvent} event */
  function clicked(event) {
    const control = controlOf(event);
    const slip = (doubled && event.detail > (touch ? 0 : 1)) || (event.detail > 0 && swapped());
    swapped = () => false;
    if (slip && control && !control.closest("[data-repeats]")) swallow(event);
  }

  addEventListener("pointerdown", pressed, true);
  addEventListener("pointercancel", () => (swapped = () => false), true);
  addEventListener("click", clicked, true);
  guardKeys();
}
