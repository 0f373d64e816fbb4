// Puts back a problem that was deleted.

import { call } from "../api.js";
import { button, dismiss, element, fault, notify, problemLink } from "../dom.js";
import { forgetProblem } from "../typed.js";
import { say } from "../words.js";

/** @import { Deleted } from "../types" */

const NOTICE = "deleted";

/** @param {string} name */
async function restore(name) {
  try {
    const key = await call("restore", { name });
    dismiss(NOTICE);
    forgetProblem(key);
    location.hash = problemLink(key);
  } catch (error) {
    notify(NOTICE, fault(error));
  }
}

/** @param {Deleted} deleted */
export function tellOfDeletion({ name, title }) {
  notify(
    NOTICE,
    say(`Deleted: ${title ?? name}`, `삭제했습니다: ${title ?? name}`),
    button(say("Undo", "되돌리기"), () => restore(name), "quiet"),
  );
}

/** @param {Deleted[]} all */
export function deletedList(all) {
  const row = /** @param {Deleted} deleted */ ({ name, title }) =>
    element(
      "li",
      {},
      element("span", {}, title ?? name),
      element("small", {}, name),
      button(say("Put it back", "되살리기"), () => restore(name), "quiet"),
    );
  return element(
    "details",
    { className: "deleted", hidden: all.length === 0 },
    element("summary", {}, say(`Deleted problems (${all.length})`, `삭제한 문제(${all.length}개)`)),
    element("ul", { className: "changes" }, ...all.map(row)),
  );
}
