// The page that a "Race this deal" link opens: the run to beat, and a way to play its shuffle.

import { dated, day, isolated, sentences, today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { enterNewRoom } from "../new-room.js";
import { messageOf } from "../refusal.js";
import { firstAttempt, unfinishedRoom } from "../storage/daily.js";
import { recall, remember } from "../storage/memory.js";
import { currentPage, goTo, replaceAddress, request } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { h, submitted } from "../ui/dom.js";
import { textBox } from "../ui/parts.js";
import { heading, page, show } from "../ui/screen.js";
import { sideBySide } from "./runs.js";

/** @param {...Child} content */
const frame = (...content) => page({ key: "challenge", title: _("Race this deal") }, ...content);

/** A box for the link, which may have been made by another Tercet. @param {string} problem */
function askForLink(problem) {
  const form = h(
    "form.stack",
    { onsubmit: submitted(({ link }) => open(link)) },
    textBox(_("Paste a “Race this deal” link"), { name: "link", required: true }),
    h("p.problem", { role: "alert" }, problem),
    h("button.primary.roomy", _("Open the link")),
  );
  show(() => frame(heading(_("Race this deal")), form));
}

/** @param {Challenge} challenge */
function about({ title, puzzle, at, sender, counts, runs }) {
  const date = day(today(new Date(1000 * at)));
  const name = sender === null ? "" : isolated(runs[sender].name);
  const played = name
    ? _("{name} played this deal on {date}, and challenges you.", { name, date })
    : _("This deal was played on {date}.", { date });
  const counted = counts
    ? _("That run counted towards a best time.")
    : _("That run did not count towards a best time.");
  return h(
    "div.cloth.stack.tight.centred",
    h("p", dated(title, puzzle)),
    heading(_("Race this deal")),
    h("p", sentences(played, counted)),
  );
}

/** @type {(link: string, challenge: Challenge) => void} */
function offer(link, challenge) {
  const { game, puzzle, deal, runs } = challenge;
  const seen = firstAttempt(game, puzzle) || recall("games").some((past) => past.deal === deal);
  let problem = "";
  const start = submitted(async ({ name }) => {
    remember("name", name.trim());
    problem = await attempt(async () => {
      // A streak hangs on the first attempt, so one that is still on is resumed.
      const begun = puzzle === today() && (await unfinishedRoom(game));
      if (begun) goTo(`/r/${begun}`);
      else await enterNewRoom("/api/race/room", { deal: link }, "alone");
    });
  });
  const terms = seen
    ? _("You have seen these cards, so your time will not count.")
    : _("Play the same shuffle, then compare.");
  const box = { name: "name", maxlength: 24, autocomplete: "nickname", enterkeyhint: "go" };
  const form = () =>
    h(
      "form.stack",
      { onsubmit: start },
      h("p", terms),
      textBox(_("Your name"), { ...box, defaultValue: recall("name") }),
      h("button.primary.roomy", _("Start")),
      problem && h("p.problem", problem),
    );
  // A friend to the east has tomorrow's puzzle. Playing it early would cost that day's streak.
  const early = () =>
    h("p", _("This is the puzzle of {date}. Open the link then.", { date: day(puzzle) }));
  show(() =>
    frame(about(challenge), puzzle > today() ? early() : form(), h("div.panel", sideBySide(runs))),
  );
}

/** @param {string} link */
async function open(link) {
  if (/[?&]race=/.test(link)) return refuseOldLink();
  try {
    offer(link, await request("/api/race", { deal: link }));
  } catch (error) {
    askForLink(messageOf(error));
  }
}

// Opening a second link in this tab changes only the fragment.
addEventListener("popstate", () => location.reload());

/** The deal is in the fragment, which reaches no server's log. */
export async function openChallenge() {
  const deal = currentPage().fragment.get("deal");
  if (deal) return open(`#deal=${deal}`);
  askForLink(_("This address holds no deal. If your link was cut short, paste all of it here."));
}

/** Such a link named the sender's room, so it is never looked up, nor left in the address bar. */
export function refuseOldLink() {
  replaceAddress("/race");
  askForLink(_("This link is from an older Tercet, and no longer works. Ask for a new one."));
}
