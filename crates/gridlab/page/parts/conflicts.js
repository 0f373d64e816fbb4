// Shows which parts of a problem speak against each other, each with its cure.

import { box, button, element, fault, fill, paragraph } from "../dom.js";
import { partName, say } from "../words.js";

/** @import { Conflict, Edit, Kind, Part } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** In the order in which they are given up. A sample is corrected instead. @type {Kind[]} */
const REMOVABLE = ["case", "reference", "spec"];
const MAX_SHOWN = 5;

/** @type {(part: Part) => Edit} */
const removal = ({ kind, name }) => ({ kind, name, content: null });

/** @type {(desk: Desk, part: Part) => HTMLElement | false} */
function opener({ forms }, part) {
  const form = [...forms].find((own) => own.kind === part.kind && own.part?.name === part.name);
  return !!form && button(say(`Edit ${partName(part)}`, `${partName(part)} 고치기`), () => form.reveal());
}

/**
 * For a change that was not made.
 * @param {Desk} desk
 * @param {Conflict[]} conflicts
 * @param {(removals: Edit[]) => unknown} retry
 */
export function refusal(desk, conflicts, retry) {
  const givenUp = conflicts.map(
    ({ parties }) => REMOVABLE.flatMap((kind) => parties.filter((part) => part.kind === kind))[0],
  );
  const parts = givenUp.every(Boolean) ? distinct(givenUp) : [];
  const names = parts.map(partName).join(", ");
  const others = distinct(conflicts.slice(0, MAX_SHOWN).flatMap(({ parties }) => parties));
  return box(
    "conflicts",
    paragraph(
      others.length > 0
        ? say(
            "Not saved, since these cannot both be right. Correct whichever is wrong.",
            "서로 맞지 않는 내용이 있어서 저장하지 않았습니다. 틀린 쪽을 고치세요.",
          )
        : say("Not saved.", "저장하지 않았습니다."),
    ),
    ...conflicts.slice(0, MAX_SHOWN).map(({ why }) => fault(why)),
    box(
      "actions",
      ...others.map((part) => opener(desk, part)),
      names &&
        button(say(`Remove ${names}, and save`, `${names} 지우고 저장`), () => retry(parts.map(removal))),
    ),
  );
}

/**
 * For those that a problem has already.
 * @type {(desk: Desk, conflicts: Conflict[]) => HTMLElement[]}
 */
export function standingConflicts(desk, conflicts) {
  return conflicts.slice(0, MAX_SHOWN).map(({ why, parties }) => {
    const done = say("Removed. Choose Judge again.", "지웠습니다. 다시 채점해 보세요.");
    const remover = /** @param {Part} part */ (part) =>
      button(say(`Remove ${partName(part)}`, `${partName(part)} 지우기`), () =>
        desk.state.change([removal(part)]).then(
          () => fill(root, paragraph(done, "good")),
          (error) => fill(root, fault(error)),
        ),
      );
    const removable = parties.filter(({ kind }) => REMOVABLE.includes(kind));
    const actions = box("actions", ...parties.map((part) => opener(desk, part)), ...removable.map(remover));
    const root = element("div", { className: "conflicts" }, fault(why), actions);
    return root;
  });
}

/** @type {(parts: Part[]) => Part[]} */
const distinct = (parts) => [...new Map(parts.map((part) => [part.name, part])).values()];
