// The print page: choices, a preview of the real pages, and a download each for kit and key.

import { sentences, today } from "../language/formats.js";
import { _, N_, ngettext } from "../language/language.js";
import { currentPage, request } from "../transport.js";
/** @import {Values} from "./form.js" */
import { button, h, submitted } from "../ui/dom.js";
import { heading, page, show } from "../ui/screen.js";
import { fields, USUAL } from "./form.js";
import { PrintJob, withOffers } from "./job.js";
import { isPreset, presets } from "./presets.js";

const PNG = "data:image/png;base64,";
const KEY = {
  download: N_("Download the key"),
  show: N_("Show the key"),
  page: N_("Page {number} of the key"),
};

/** The messages about each file. @type {Record<string, typeof KEY>} */
const FILES = {
  kit: {
    download: N_("Download the kit"),
    show: N_("Show the kit"),
    page: N_("Page {number} of the kit"),
  },
  worksheet: {
    download: N_("Download the worksheets"),
    show: N_("Show the worksheets"),
    page: N_("Page {number} of the worksheets"),
  },
  key: KEY,
  "worksheet-key": KEY,
};

/** @param {PrintJob} job */
function result(job) {
  const { files, wanted, preview, trouble, mistake, downloading } = job;
  const busy = wanted !== preview.path;
  const disabled = Boolean(downloading || mistake || !wanted);
  const downloads = files.map((name, i) => {
    const label = downloading === name ? _("Making the PDF…") : _(FILES[name].download);
    return button(label, () => job.download(name), { class: i === 0 && "primary", disabled });
  });
  const ready = wanted ? preview.summary : _("Type the code from the foot of the sheet.");
  const status = mistake?.message ?? ready;
  const images = preview.images.map((png, i) =>
    h("img", { src: PNG + png, alt: _(FILES[job.shownFile].page, { number: i + 1 }) }),
  );
  const other = files.find((name) => name !== job.shownFile);
  const partly = ngettext(
    "These are the first {shown} of {n} page.",
    "These are the first {shown} of {n} pages.",
    preview.pages,
    { shown: images.length },
  );
  const advice = _("Print at 100% (actual size), not “fit to page”.");
  const tray = { tabindex: 0, role: "group", "aria-label": _("The first pages") };
  return h(
    "section.stack.result",
    { "aria-label": _("Preview and downloads") },
    h("div.row.downloads", downloads),
    h(
      "div.row.apart",
      trouble && !busy
        ? [
            h("p.problem", trouble.message),
            button(_("Try again"), trouble.retry, { class: "quiet" }),
          ]
        : h("p.summary", busy && wanted ? _("Making the pages…") : status),
      other &&
        images.length > 0 &&
        button(_(FILES[other].show), () => job.toggleKey(), { class: "quiet" }),
    ),
    images.length > 0 && h("div.tray", tray, h("div.pages", { "aria-busy": busy }, images)),
    h("small", sentences(!busy && preview.pages > images.length && partly, advice)),
  );
}

/** A job with the choices that the address holds. */
async function loadJob() {
  const { query } = currentPage();
  query.delete("lang");
  /** @type {Values} */
  const values = { ...USUAL, date: today(), ...Object.fromEntries(query) };
  const named = query.get("game"); // A design from the editor is listed only on request.
  const listed = await request(`/api/games${named ? `?with=${encodeURIComponent(named)}` : ""}`);
  const games = await Promise.all(listed.map(withOffers));
  values.game ||= games[0].id;
  values.paper ??= games[0].paper;
  if (query.get("code") && !query.has("make")) values.make = "reprint";
  return new PrintJob(values, games);
}

export async function openPrint() {
  const job = await loadJob();
  const onsubmit = submitted(() => job.refresh());
  const form = { onsubmit, novalidate: true, "aria-label": _("Choices") };
  const open = job.values.make !== "kit" || !isPreset(job);
  function choices() {
    const [game, ...others] = fields(job);
    const all = h("details", { open }, h("summary", _("More options")), h("div.stack", others));
    return h("form.panel.stack", form, game, presets(job), all);
  }
  show(() =>
    page(
      { key: "print", title: _("Print") },
      heading(_("Print a kit or worksheets")),
      h("div.columns.workshop", choices(), result(job)),
    ),
  );
  await job.refresh();
}
