// Edits or removes what is the user's own of a problem, and undoes any change.

import { call } from "../api.js";
import { box, button, element, fault, fill, paragraph } from "../dom.js";
import { caseFields, settingsFields, statementFields } from "../parts/fields.js";
import { PartForm } from "../parts/form.js";
import { partList, tooLarge } from "../parts/list.js";
import { forgetProblem } from "../typed.js";
import { tellOfDeletion } from "../views/deleted.js";
import { moment, partName, say } from "../words.js";

/** @import { Change, Kind } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** @param {Desk} desk */
export function editPane(desk) {
  const { takes, can_delete } = desk.state.now;
  /** @type {(title: string, ...content: (Node | false)[]) => HTMLElement} */
  const section = (title, ...content) => element("section", {}, element("h2", {}, title), ...content);
  return box(
    "edit",
    takes.includes("settings") && section(say("Title and limits", "제목과 제한"), settings(desk)),
    takes.includes("sample") &&
      section(say("Samples", "예제"), ...cases(desk, "sample"), statedSamples(desk)),
    section(say("Kept cases", "추가한 케이스"), ...cases(desk, "case")),
    takes.includes("statement") && section(say("Statement", "지문"), statement(desk)),
    section(say("Changes", "바꾼 기록"), changes(desk)),
    can_delete && deletion(desk),
  );
}

/** @param {Desk} desk */
function settings(desk) {
  const label = say("Save the title and limits", "제목과 제한 저장");
  const form = new PartForm(desk, "settings", null, settingsFields(true), label);
  desk.state.watch(() => form.refresh());
  return form.element;
}

/** @type {(desk: Desk, kind: Kind) => HTMLElement[]} */
function cases(desk, kind) {
  const fieldsFor = /** @param {string} name */ (name) =>
    caseFields(say(`Input of ${name}`, `${name} 입력`), say(`Output of ${name}`, `${name} 출력`));
  const title = kind === "sample" ? say("Add a sample", "예제 추가") : say("Add a case", "케이스 추가");
  const form = new PartForm(desk, kind, null, fieldsFor(partName({ kind, name: null })), say("Add", "추가"));
  const fold = element("details", { open: !!form.unsaved }, element("summary", {}, title), form.element);
  form.refresh();
  return [partList(desk, kind, fieldsFor), fold];
}

/** @param {Desk} desk */
function statedSamples({ state }) {
  const note = paragraph(
    say(
      "The samples of a pasted statement are edited in its text, below. Limits that are written there change nothing.",
      "붙여 넣은 지문의 예제는 아래 지문에서 고치세요. 지문에 적힌 시간, 메모리 제한은 고쳐도 채점에 반영되지 않습니다.",
    ),
    "faint",
  );
  state.watch(() => {
    note.hidden = !state.now.contents?.cases.some(({ name }) => name.startsWith("example-"));
  });
  return note;
}

/** @param {Desk} desk */
function statement(desk) {
  const label = say("The statement, in Markdown with $maths$", "지문(마크다운과 $수식$ 사용 가능)");
  const fields = statementFields(label, desk.state.key);
  const form = new PartForm(desk, "statement", null, fields, say("Save the statement", "지문 저장"));
  const large = tooLarge(desk, "statement", null);
  desk.state.watch(() => {
    form.element.hidden = form.part?.content === null;
    large.hidden = !form.element.hidden;
    form.refresh();
  });
  return element("div", {}, form.element, large);
}

/** @param {Desk} desk */
function changes({ state }) {
  const list = element("ul", { className: "changes" });
  const row = /** @param {Change} change */ (change) =>
    element(
      "li",
      {},
      element("span", {}, change.actions.map(describe).join("; ")),
      element("small", {}, moment(change.time)),
      button(say("Undo", "되돌리기"), () => state.undo(change.number), "quiet"),
    );
  const none = say(
    "None yet. Whatever you change or remove can be undone here.",
    "아직 없습니다. 고치거나 지운 것은 모두 여기서 되돌릴 수 있습니다.",
  );
  state.watch(() => {
    const rows = state.now.changes.map(row);
    fill(list, ...rows, rows.length === 0 && element("li", { className: "faint" }, none));
  });
  return list;
}

/** @param {Change["actions"][number]} action */
function describe([action, part]) {
  const name = partName(part);
  return {
    added: say(`Added ${name}`, `${name} 추가`),
    edited: say(`Edited ${name}`, `${name} 수정`),
    removed: say(`Removed ${name}`, `${name} 삭제`),
    restored: say(`Put back ${name}`, `${name} 되돌림`),
  }[action];
}

/** @param {Desk} desk */
function deletion({ state, workbench }) {
  const outcome = element("div");
  async function remove() {
    try {
      await workbench.saveDraft();
      const name = await call("delete", { problem: state.key });
      forgetProblem(state.key);
      location.replace("#/");
      tellOfDeletion({ name, title: state.now.title });
    } catch (error) {
      fill(outcome, fault(error));
    }
  }
  const words = say(
    "Its submissions and all that you added go with it. It can be put back, under Problems.",
    "제출 기록과 추가한 것도 함께 삭제합니다. 문제 목록에서 되살릴 수 있습니다.",
  );
  return element(
    "section",
    {},
    box("actions", button(say("Delete this problem", "이 문제 삭제"), remove, "danger")),
    paragraph(words, "faint"),
    outcome,
  );
}
