// The pupils' way in: one name, or a tablet that a whole group shares.

import { spaced } from "../language/formats.js";
import { _ } from "../language/language.js";
import { randomText } from "../room/session/connection.js";
import { request } from "../transport.js";
import { button, h, submitted } from "../ui/dom.js";
import { Loader } from "../ui/loader.js";
import { problem, textBox } from "../ui/parts.js";
import { focusOn, heading, page, show } from "../ui/screen.js";
import { noteClass, stayAt } from "./known-classes.js";

const SIZES = [2, 3, 4, 5, 6];

/** @type {(name: string, label: string) => Child} */
const nameField = (name, label) => textBox(label, { key: name, name, autocapitalize: "words" });

/**
 * Show the form until the class has let this device in.
 * @param {ClassDoor} door
 * @param {string} why Why the pupil is here again, if so.
 * @returns {Promise<void>}
 */
export function joinClass({ code, title, group_size }, why) {
  let admitted = () => {};
  /** How many share the tablet. None, for a pupil alone. */
  let size = 0;
  const joining = Object.assign(new Loader(), { problem: why });

  /** @param {Record<string, string>} fields */
  function join({ name, ...names }) {
    if (joining.busy) return;
    // It is kept before it is sent, so a lost answer or a reload takes no second seat.
    const new_token = stayAt(code).pupil ?? randomText();
    noteClass(code, { pupil: new_token });
    const who = size ? { shared: true, names: Object.values(names) } : { name };
    joining.load(() => request(`/api/classes/${code}/pupils`, { ...who, new_token }), admitted);
  }

  const toggle = () => (size = size ? 0 : Math.max(2, group_size));
  const tablet = () => [
    h("p", { id: "how-many" }, _("How many of you? Names are optional.")),
    h(
      "div.answers",
      { role: "group", "aria-labelledby": "how-many", "data-repeats": true },
      SIZES.map((n) => button(n, () => (size = n), { "aria-pressed": n === size })),
    ),
    Array.from({ length: size }, (_none, i) =>
      nameField(`player-${i}`, _("Player {number}", { number: i + 1 })),
    ),
  ];

  show(() =>
    page(
      { key: "class-door", title, corner: h("span.soft", spaced(code)) },
      h(
        "form.panel.stack",
        { onsubmit: submitted(join) },
        heading(title),
        size ? tablet() : nameField("name", _("Your name")),
        h("div", { role: "alert" }, problem(joining.problem)),
        h("button.primary.roomy", _("Join")),
        button(size ? _("Back") : _("Share this screen"), toggle, { class: "quiet" }),
      ),
    ),
  );
  focusOn("input");
  return new Promise((resolve) => {
    admitted = resolve;
  });
}
