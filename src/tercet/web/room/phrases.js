// Sentences that several of a room's screens say.

/** @import {Guide} from "../protocol.js" */
import { featureOf } from "../cards/cards.js";
import { capital } from "../language/formats.js";
import { _, N_, pgettext } from "../language/language.js";

/** @type {Record<string, string>} */
const CHECKS = {
  same: N_("{feature}: all the same."),
  different: N_("{feature}: all different."),
  mixed: N_("{feature}: two and one."),
};

/** A name or title that stands as a sentence, ended as the language ends one. @param {string} text */
export const fullStop = (text) => pgettext("a name that stands as a sentence", "{text}.", { text });

/**
 * A proposer's checks, a sentence each.
 * @type {(guide: Guide, checks: Record<string, string>) => string[]}
 */
export const checksSaid = (guide, checks) =>
  Object.entries(checks).map(([id, result]) =>
    _(CHECKS[result], { feature: capital(featureOf(guide, id).label) }),
  );
