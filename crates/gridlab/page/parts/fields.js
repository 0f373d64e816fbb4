// The fields of each kind of part, for a new problem and for one that is edited.

import { call } from "../api.js";
import { box, element, fault, field, fill, latestOnly, textArea } from "../dom.js";
import { createEditor, pickRuntime, runtimePicker } from "../editor.js";
import { drawnStatement } from "../statement.js";
import { say } from "../words.js";

/** @import { Content, Fields, Session } from "../types" */

const SPEC_EXAMPLE = "N M\nA[N]\nrepeat M:\n    u v\n\n1 <= N, M <= 100,000\n1 <= A <= 10^9\n1 <= u, v <= N";

/**
 * @param {HTMLElement} root
 * @param {Record<string, HTMLInputElement | HTMLTextAreaElement>} controls
 * @returns {Fields}
 */
function ofControls(root, controls) {
  const all = Object.entries(controls);
  return {
    element: root,
    read: () => Object.fromEntries(all.map(([name, control]) => [name, control.value])),
    write(content) {
      for (const [name, control] of all) control.value = content[name] ?? "";
    },
  };
}

/** @param {boolean} hasTolerance */
export function settingsFields(hasTolerance) {
  const controls = {
    title: element("input", { required: true, maxLength: 200 }),
    url: element("input", { type: "url", placeholder: "https://" }),
    seconds: element("input", { type: "number", min: "0.1", max: "1000", step: "any", placeholder: "2" }),
    memory_mib: element("input", { type: "number", min: "1", max: "1000000", placeholder: "256" }),
    tolerance: element("input", { placeholder: "1e-6" }),
  };
  const root = element(
    "div",
    {},
    box(
      "pair",
      field(say("Title", "제목"), controls.title),
      field(say("Its address on a judge (optional)", "문제 주소(선택)"), controls.url),
    ),
    box(
      "pair",
      field(say("Time limit, in seconds", "시간 제한(초)"), controls.seconds),
      field(say("Memory limit, in MiB", "메모리 제한(MiB)"), controls.memory_mib),
      hasTolerance && field(say("Allowed error (optional)", "허용 오차(선택)"), controls.tolerance),
    ),
  );
  return ofControls(root, controls);
}

/** @type {(inputLabel: string, outputLabel: string) => Fields} */
export function caseFields(inputLabel, outputLabel) {
  const [input, output] = [textArea({ rows: 5 }), textArea({ rows: 5 })];
  return ofControls(box("pair", field(inputLabel, input), field(outputLabel, output)), { input, output });
}

/** @type {(label: string, problem?: string) => Fields} */
export function statementFields(label, problem) {
  const text = textArea({ rows: 8, wrap: "soft" });
  const preview = element("section", { className: "preview", ariaLabel: say("Preview", "미리 보기") });
  const draw = latestOnly(async () => {
    if (!text.value.trim()) return void fill(preview);
    const drawn = await call("preview", { problem, text: text.value }).then(drawnStatement, fault);
    fill(preview, element("h3", {}, say("Preview", "미리 보기")), drawn);
  });
  text.oninput = draw;
  const fields = ofControls(element("div", {}, field(label, text), preview), { text });
  return {
    ...fields,
    write(content) {
      fields.write(content);
      draw();
    },
  };
}

/**
 * As a text area does, it sends `input` when it is edited.
 * @type {(label: string, placeholder: string) => ReturnType<typeof createEditor>}
 */
function editorInForm(label, placeholder) {
  const onChange = () => editor.element.dispatchEvent(new Event("input", { bubbles: true }));
  const editor = createEditor({ text: "", label, placeholder, onChange });
  return editor;
}

/** @type {(session: Session, label: string) => Fields} */
export function referenceFields(session, label) {
  const [editor, picker] = [editorInForm(label, ""), runtimePicker(session)];
  picker.ariaLabel = say("The reference's language", "정답 코드의 언어");
  picker.onchange = () => editor.setRuntime(picker.value);
  return {
    element: box("field", box("caption", element("span", {}, label), picker), editor.element),
    read: () => ({ runtime: picker.value, source: editor.text() }),
    /** @param {Content} content */
    write({ runtime = "", source = "" }) {
      pickRuntime(picker, runtime);
      editor.setRuntime(picker.value);
      editor.replace(source);
    },
  };
}

/** @returns {Fields} */
export function specFields() {
  const editor = editorInForm("input.spec", SPEC_EXAMPLE);
  editor.setRuntime("spec");
  return {
    element: box("field", editor.element),
    read: () => ({ text: editor.text() }),
    write: ({ text = "" }) => editor.replace(text),
  };
}
