// What only the browser that Tercet opens is offered: letting others join, classes and stopping.

import { _ } from "./language/language.js";
import { messageOf } from "./refusal.js";
import { hasServer, request } from "./transport.js";
import { askFirst } from "./ui/dialog.js";
import { button, h, handler, submitted } from "./ui/dom.js";
import { Loader } from "./ui/loader.js";
import { fold, menu } from "./ui/parts.js";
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

/** @typedef {(route: "open" | "tunnel", address: string | null) => Promise<void>} Invite */

/** What to try while no phone arrives. @param {Hosting} host @param {Invite} invite */
function phoneAdvice(host, invite) {
  /** @type {[string, string][]} */
  const choices = Object.entries(host.addresses).map(([ip, name]) => [ip, `${ip} (${name})`]);
  const [chosen] = choices.find(([ip]) => host.address?.includes(`/${ip}:`)) ?? choices[0] ?? [];
  const wifi = _(
    "Put the phones on this computer’s Wi-Fi. Guest Wi-Fi often keeps devices apart, so try a phone’s hotspot.",
  );
  const firewall = _(
    "Let Tercet through this computer’s firewall. On Windows, allow Python, and change the network from Public to Private in Settings.",
  );
  const others = choices.length > 1 && menu(choices, chosen, (ip) => invite("open", ip));
  const another =
    others && h("label", _("If phones cannot join, try another address:"), " ", others);
  const advice = h("div.stack.tight", h("p", wifi), h("p", firewall), another);
  return fold(_("If no phone arrives"), advice);
}

/** @param {Invite} invite */
function tunnelForm(invite) {
  const box = h("input", { name: "address", dir: "ltr", inputmode: "url", autocomplete: "off" });
  const command = `cloudflared tunnel --url ${location.origin}`;
  return fold(
    _("Invite a friend far away"),
    h(
      "form.stack.tight",
      { onsubmit: submitted(({ address }) => invite("tunnel", address)) },
      h("p", _("Run a tunnel to this computer, for example:")),
      h("code", { dir: "ltr", translate: "no" }, command),
      h("label.stack.tight", _("The address that the tunnel shows"), box),
      h("p", h("button", _("Use this address"))),
    ),
  );
}

/**
 * For an invitation: the host's ways to let others in, by the local network or through a tunnel.
 * @param {boolean} reachable
 * @param {() => unknown} opened Fetches the invitation again.
 */
export function letPhonesJoin(reachable, opened) {
  const host = here();
  if (reachable && (!host || host.public)) return null;
  /** @type {Invite} */
  const invite = (route, address) =>
    opening.load(async () => {
      hosting = await request(`/api/host/${route}`, { address });
      await opened();
    });
  const local = reachable && host?.address !== host?.tunnel;
  return h(
    "div.stack.tight.ways-in",
    !reachable && h("p.soft", _("Only this computer can open the link.")),
    hosting && !host && h("small", _("Only the browser that Tercet opens can let phones join.")),
    host &&
      (local
        ? phoneAdvice(host, invite)
        : button(_("Let phones join"), () => invite("open", null))),
    host && tunnelForm(invite),
    opening.problem && h("p.problem", { role: "alert" }, opening.problem),
  );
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
