// What only the browser that Tercet opens is offered: letting phones join, classes and stopping.

import { _ } from "./language/language.js";
import { messageOf } from "./refusal.js";
import { hasServer, request } from "./transport.js";
import { askFirst } from "./ui/dialog.js";
import { button, h, handler } from "./ui/dom.js";
import { Loader } from "./ui/loader.js";
import { menu } from "./ui/parts.js";
import { heading, show } from "./ui/screen.js";

/** @type {Hosting | null} */
let hosting = null;
let asked = false;
const opening = new Loader();

/** The server is asked once, when something first wants to know. */
function here() {
  if (hasServer && !asked) {
    asked = true;
    const heard = handler((/** @type {Hosting} */ answer) => (hosting = answer));
    request("/api/host").then(heard, () => {});
  }
  return hosting?.here ? hosting : null;
}

/** @type {(address: string | null, opened: () => unknown) => Promise<void>} */
const open = (address, opened) =>
  opening.load(async () => {
    hosting = await request("/api/host/open", { address });
    await opened();
  });

/**
 * For an invitation: a button while phones cannot join, and then a choice among addresses.
 * @param {boolean} reachable
 * @param {() => unknown} opened Fetches the invitation again.
 */
export function letPhonesJoin(reachable, opened) {
  const host = here();
  const complaint = opening.problem && h("p.problem", { role: "alert" }, opening.problem);
  if (!reachable) {
    return h(
      "div.stack.tight.unreachable",
      h("p.soft", _("Only this computer can open the link.")),
      host
        ? button(_("Let phones join"), () => open(null, opened))
        : hosting && h("small", _("Only the browser that Tercet opens can let phones join.")),
      complaint,
    );
  }
  const addresses = Object.entries(host?.addresses ?? {});
  if (addresses.length < 2) return null;
  const chosen = addresses.find(([ip]) => host?.address?.includes(`/${ip}:`)) ?? addresses[0];
  /** @type {[string, string][]} */
  const choices = addresses.map(([ip, name]) => [ip, `${ip} (${name})`]);
  const select = menu(choices, chosen[0], (ip) => open(ip, opened));
  const label = h("small", _("If phones cannot join, try another address:"));
  return h("label.other-address", label, " ", select, complaint);
}

/** Give up the host's rights, which open every class, until Tercet is started again. */
export async function leaveHosting() {
  hosting = await request("/api/host/leave", {}).catch(() => hosting);
}

/** Every class in the store, for the host. @returns {Promise<HeldClass[]>} */
export async function heldClasses() {
  const { here } = await request("/api/host");
  return here ? request("/api/host/classes") : [];
}

async function stop() {
  await request("/api/host/stop", {}).catch(messageOf);
  const said = _("Tercet has stopped, and your games are saved. You can close this tab.");
  show(() => h("main.page", heading(said)));
}

export const stopButton = () =>
  here() &&
  button(_("Stop Tercet"), () => askFirst(_("Stop Tercet for everyone?"), _("Stop Tercet"), stop), {
    class: "quiet",
  });
