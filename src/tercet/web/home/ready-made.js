// The ready-made kits, each beside its key.

import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { link } from "../ui/parts.js";

/** @typedef {{title: string, files: {label: string, path: string}[][]}} ListedKit */

/** @param {ListedKit} kit */
function row({ title, files }) {
  const groups = files.map((papers, i) =>
    h(
      "div.row",
      papers.map(({ label, path }) =>
        link(label, path, {
          class: i === 0 ? "button" : "button quiet",
          "aria-label": _("{action}: {title}", { action: label, title }),
        }),
      ),
    ),
  );
  return h("li.panel.stack.tight", h("b", title), groups);
}

/** @param {ListedKit[]} kits */
export const kitList = (kits) => h("ul.bare.columns", kits.map(row));
