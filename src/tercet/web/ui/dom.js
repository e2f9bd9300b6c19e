// Describe elements with `h`, and let `render` make the document match.
// Elements are reused, so focus, open details and half-typed text survive each drawing.
// Each handler is followed by a new drawing, and by another once any promise that it gives settles.
// Strings only ever become text; markup enters through the `svg` property alone.

/**
 * Attributes by name, and besides: `onclick` and the like; `key`, which names an element among its
 * siblings; `vars`, CSS custom properties; `svg`, trusted markup; `mounted`, told of a new element.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Sketch
 * @typedef {Sketch | string | number | false | null | undefined | Child[]} Child
 * @typedef {{node: HTMLElement | Text, props: Props, words?: string}} Drawn
 */

/** @type {WeakMap<Element, Map<string, Drawn>>} */
const drawn = new WeakMap();

let afterHandler = () => {};

/** @param {() => void} redraw */
export function afterEachHandler(redraw) {
  afterHandler = redraw;
}

/**
 * Make a function draw again when it is done, as an element's handlers do: for a timer or a listener.
 * @template {unknown[]} A
 * @param {(...given: A) => unknown} act
 */
export function handler(act) {
  return (/** @type {A} */ ...given) => {
    const result = act(...given);
    afterHandler();
    if (result instanceof Promise) result.finally(afterHandler);
  };
}

/**
 * Describe an element: `h("button.primary", {onclick}, "Start")`.
 * @param {string} selector A tag, then any classes.
 * @param {[(Props | Child)?, ...Child[]]} given Any properties, and then the children.
 * @returns {Sketch}
 */
export function h(selector, ...given) {
  const children = /** @type {any[]} */ (given);
  const described = children[0]?.constructor === Object && !("children" in children[0]);
  const props = described ? children.shift() : {};
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children };
}

/**
 * Make an element's content match a description. It should have no other content.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const before = drawn.get(parent) ?? new Map();
  const wanted = new Map(named(children, ""));
  /** @type {Map<string, Drawn>} */
  const after = new Map();
  // A browser's translator puts nodes of its own in place of the text. They stay for as long as
  // they say what is wanted, and are then cleared away.
  const translated = [...before.values()].some(
    (old) => old.words && old.node.parentNode !== parent,
  );
  const keep = translated && alike(before, wanted);
  if (translated && !keep) {
    const ours = new Set([...before.values()].map(({ node }) => node));
    for (const node of [...parent.childNodes]) if (!ours.has(node)) node.remove();
  }
  for (const [name, { node }] of before) if (!wanted.has(name)) node.remove();
  let next = parent.firstChild;
  for (const [name, child] of wanted) {
    const old = before.get(name);
    const now = typeof child === "string" ? text(child, old) : element(child, old);
    if (now.node === next) next = now.node.nextSibling;
    else if (!keep) parent.insertBefore(now.node, next);
    if (!old) now.props.mounted?.(now.node);
    after.set(name, now);
  }
  drawn.set(parent, after);
}

/**
 * Whether the same children are wanted again, in the same order and with the same text.
 * @type {(before: Map<string, Drawn>, wanted: Map<string, Sketch | string>) => boolean}
 */
function alike(before, wanted) {
  const names = [...before.keys()];
  const same = [...wanted].every(
    ([name, child], i) =>
      name === names[i] && (typeof child !== "string" || child === before.get(name)?.words),
  );
  return same && wanted.size === before.size;
}

/**
 * Children under names that last from one drawing to the next. An absent child keeps its number,
 * so showing it does not disturb those after it.
 * @param {Child[]} children
 * @param {string} path
 * @returns {[string, Sketch | string][]}
 */
function named(children, path) {
  return children.flatMap((child, i) => {
    if (Array.isArray(child)) return named(child, `${path}${i}.`);
    if (!child && child !== 0) return [];
    if (typeof child !== "object") return [[`${path}${i}`, String(child)]];
    const { key } = child.props;
    return [[`${path}${key === undefined ? i : `#${key}`} ${child.tag}`, child]];
  });
}

/** @type {(data: string, old?: Drawn) => Drawn} */
function text(data, old) {
  const node = old?.node ?? document.createTextNode(data);
  // Some translators reword a node in place, so the last drawing is compared, and not the node.
  if (old && old.words !== data) node.textContent = data;
  return { node, props: {}, words: data };
}

/** @type {(sketch: Sketch, old?: Drawn) => Drawn} */
function element({ tag, props, children }, old) {
  const node = /** @type {HTMLElement} */ (old?.node ?? document.createElement(tag));
  if (!props.svg) render(node, ...children);
  for (const name in { ...old?.props, ...props }) {
    const value = props[name];
    const changed = value !== old?.props[name];
    // People change these two as well, so the last drawing says nothing about them.
    if (name === "checked" || (name === "value" && (changed || node !== document.activeElement))) {
      if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? "");
    } else if (changed) set(node, name, value);
  }
  return { node, props };
}

/** @type {(node: HTMLElement, name: string, value: any) => void} */
function set(node, name, value) {
  if (name === "key" || name === "mounted") return;
  if (name === "svg") node.innerHTML = value;
  else if (name === "vars") for (const v in value) node.style.setProperty(`--${v}`, value[v]);
  else if (name === "defaultValue") Reflect.set(node, name, value);
  else if (name.startsWith("on")) Reflect.set(node, name, value ? handler(value) : null);
  else if (name.startsWith("aria-") && typeof value === "boolean") set(node, name, `${value}`);
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

/**
 * A button. While `disabled` it keeps its place in the tab order, so focus is not lost.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Props} [props]
 */
export function button(label, act, { disabled, ...props } = {}) {
  const onclick = () => disabled || act();
  return h(
    "button",
    { type: "button", onclick, "aria-disabled": disabled || null, ...props },
    label,
  );
}

/**
 * A form's `onsubmit`, which stays on the page and is given the form's fields.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} act
 */
export function submitted(act) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    return act(Object.fromEntries([...new FormData(form)].map(([k, v]) => [k, String(v)])), form);
  };
}

/**
 * An input's `onchange`, which is given the input.
 * @param {(input: HTMLInputElement) => unknown} act
 */
export function changed(act) {
  return (/** @type {Event} */ event) => act(/** @type {HTMLInputElement} */ (event.target));
}

/** A control's words, with any help beneath them. @type {(label: string, help?: string) => Child} */
export const wording = (label, help) => h("span", label, help && h("small", help));

/** @type {(words: Child, checked: unknown, act: (checked: boolean) => unknown) => Child} */
export function tickBox(words, checked, act) {
  const oninput = changed((input) => act(input.checked));
  const box = h("input", { type: "checkbox", checked: Boolean(checked), oninput });
  return h("label.choice", box, words);
}
