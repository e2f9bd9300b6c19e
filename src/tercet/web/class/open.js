// /c/CODE: the teacher's screen in a browser that holds her token, and otherwise the pupils' way in.

import { _ } from "../language/language.js";
import { Refusal, refusalOf } from "../refusal.js";
import { currentPage, replaceAddress, request, requestAs } from "../transport.js";
import { forgetClass, stayAt } from "./known-classes.js";
import { attend } from "./pupil.js";

// One entry serves both, which spares a link a request.
export { openRoom } from "../room/open.js";

/** @param {string} code */
export async function openClass(code) {
  // A private link that is pasted over the class's own address loads no page.
  addEventListener("hashchange", () => location.reload());
  const { path, query, fragment } = currentPage();
  const linked = fragment.get("teacher")?.replace(/[^!-~]/g, "");
  const token = linked || (!query.has("pupil") && stayAt(code).teacher);
  const door = await request(`/api/classes/${code}/door`).catch((error) => {
    if (refusalOf(error).status !== 404) throw error;
    forgetClass(code);
    throw new Refusal(_("No class has that code. It may have been deleted."), 404);
  });
  if (!token) return attend(door);
  const [{ teach }, overview] = await Promise.all([
    import("./teacher.js"),
    requestAs(token, `/api/classes/${code}`),
  ]);
  // The address bar is on the projector.
  if (linked) replaceAddress(path);
  return teach(door, token, overview);
}
