// The parts of one kind, each folded up with its form.

import { box, button, element, fault, paragraph } from "../dom.js";
import { say } from "../words.js";
import { PartForm } from "./form.js";

/** @import { Fields, Kind, OwnPart } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** @type {(desk: Desk, kind: Kind, fieldsFor: (name: string) => Fields) => HTMLElement} */
export function partList(desk, kind, fieldsFor) {
  const list = box("parts");
  /** A row outlives a change, with its focus and its fold. @type {Map<string, ReturnType<typeof rowOf>>} */
  const rows = new Map();

  /** @param {OwnPart} part */
  function rowOf({ name, content }) {
    const form = content && new PartForm(desk, kind, name, fieldsFor(name));
    const glimpse = element("small");
    const summary = element("summary", {}, element("code", {}, name), glimpse);
    const body = form?.element ?? tooLarge(desk, kind, name);
    return { form, glimpse, fold: element("details", { open: !!form?.unsaved }, summary, body) };
  }

  desk.state.watch(() => {
    const parts = desk.state.parts(kind);
    for (const [name, { form, fold }] of rows) {
      if (parts.some((part) => part.name === name && !part.content === !form)) continue;
      if (form) desk.forms.delete(form);
      fold.remove();
      rows.delete(name);
    }
    for (const [nth, part] of parts.entries()) {
      const row = rows.get(part.name) ?? rowOf(part);
      if (!rows.has(part.name)) list.insertBefore(row.fold, list.children[nth]);
      rows.set(part.name, row);
      const { input, output, source } = part.content ?? {};
      const texts = [input, output, source].flatMap((text) => text?.slice(0, 60) || []);
      row.glimpse.textContent = texts.join(" → ");
      row.form?.refresh();
    }
  });
  return list;
}

/** @type {(desk: Desk, kind: Kind, name: string | null) => HTMLElement} */
export function tooLarge({ state }, kind, name) {
  const words = say(
    "It is over 1 MiB, which is too large to edit here.",
    "1 MiB가 넘어서 여기서는 고칠 수 없습니다.",
  );
  const remove = () =>
    state.change([{ kind, name, content: null }]).catch((error) => root.append(fault(error)));
  const root = box(
    "actions",
    paragraph(words, "faint"),
    button(say("Remove", "지우기"), remove, "quiet danger"),
  );
  return root;
}
