// What only the browser that Tercet opens is offered: letting phones join, classes and stopping.

import { _ } from "./language/language.js";
import { messageOf } from "./refusal.js";
import { hasServer, request } from "./transport.js";
/** @import {Hosting} from "./protocol.js" */
import { askFirst } from "./ui/dialog.js";
import { button, h } from "./ui/dom.js";
import { heading, redraw, show } from "./ui/screen.js";

/** @type {Hosting | null} */
let hosting = null;
let asked = false;
let problem = "";

/** The server is asked once, when something first wants to know. */
function here() {
  if (hasServer && !asked) {
    asked = true;
    request("/api/host").then(
      (answer) => {
        hosting = answer;
        redraw();
      },
      () => {},
    );
  }
  return hosting?.here ? hosting : null;
}

/** @type {(address: string | null, opened: () => unknown) => Promise<void>} */
async function open(address, opened) {
  try {
    hosting = await request("/api/host/open", { address });
    problem = "";
    await opened();
  } catch (error) {
    problem = messageOf(error);
  }
  redraw();
}

/**
 * For an invitation: a button while phones cannot join, and then a choice among addresses.
 * @param {boolean} reachable
 * @param {() => unknown} opened Fetches the invitation again.
 */
export function letPhonesJoin(reachable, opened) {
  const host = here();
  const complaint = problem && h("p.problem", { role: "alert" }, problem);
  if (!reachable) {
    return h(
      "div.stack.tight.unreachable",
      null,
      h("p.soft", null, _("Only this computer can open the link.")),
      host
        ? button(_("Let phones join"), () => open(null, opened))
        : hosting && h("small", null, _("Only the browser that Tercet opens can let phones join.")),
      complaint,
    );
  }
  const addresses = Object.entries(host?.addresses ?? {});
  if (addresses.length < 2) return null;
  const choices = addresses.map(([value, name]) =>
    h("option", { value, selected: host?.address?.includes(`/${value}:`) }, `${value} (${name})`),
  );
  const onchange = (/** @type {Event} */ { target }) =>
    open(/** @type {HTMLSelectElement} */ (target).value, opened);
  const label = h("small", null, _("If phones cannot join, try another address:"));
  return h("label.other-address", null, label, " ", h("select", { onchange }, choices), complaint);
}

/** Give up the host's rights, which open every class, until Tercet is started again. */
export async function leaveHosting() {
  hosting = await request("/api/host/leave", {}).catch(() => hosting);
  redraw();
}

/** Every class in the store, for the host. @returns {Promise<import("./protocol.js").HeldClass[]>} */
export async function heldClasses() {
  const { here } = await request("/api/host");
  return here ? request("/api/host/classes") : [];
}

async function stop() {
  await request("/api/host/stop", {}).catch(messageOf);
  const said = _("Tercet has stopped, and your games are saved. You can close this tab.");
  show(() => h("main.page", null, heading(said)));
}

export const stopButton = () =>
  here() &&
  button(_("Stop Tercet"), () => askFirst(_("Stop Tercet for everyone?"), _("Stop Tercet"), stop), {
    class: "quiet",
  });
