// The editor: CodeMirror where the program was built with it, and otherwise a text area.

import { box, element, textArea } from "./dom.js";
import { runtimeName, say } from "./words.js";

/** @import { Editor, EditorSettings, Session } from "./types" */

const BUNDLE = "/codemirror.js";

let create = plainEditor;

/** @param {Session} session */
export async function loadEditor(session) {
  if (session.has_codemirror) create = (await import(BUNDLE)).createEditor;
}

/** @type {(settings: EditorSettings) => Editor} */
export const createEditor = (settings) => create(settings);

/** @type {(settings: EditorSettings) => Editor} */
function plainEditor({ text, label, placeholder, onChange }) {
  const area = textArea({ value: text, ariaLabel: label, placeholder, wrap: "soft" });
  // An unseen copy of each line wraps as the line does, and carries its number and its mark.
  const lines = element("div", { className: "lines", ariaHidden: "true" });
  const root = box("editor plain", element("div", {}, lines, area));
  const unmark = () => lines.querySelector(".blamed")?.classList.remove("blamed");
  function copyLines() {
    const texts = (area.value || placeholder).split("\n");
    while (lines.childElementCount > texts.length) lines.lastChild?.remove();
    for (const [nth, line] of texts.entries()) {
      const copy = lines.children[nth] ?? lines.appendChild(element("div"));
      if (copy.textContent !== line) copy.textContent = line;
    }
    unmark();
  }
  let leavesOnTab = false;
  area.onkeydown = (event) => {
    const before = area.value.slice(0, area.selectionStart);
    const indent = /[ \t]*/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
    const typed = { Tab: leavesOnTab ? undefined : "    ", Enter: `\n${indent}` }[event.key];
    leavesOnTab = event.key === "Escape";
    if (!typed || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    // Setting the value would end the browser's own undo.
    if (document.execCommand("insertText", false, typed)) event.preventDefault();
  };
  area.oninput = () => {
    copyLines();
    onChange();
  };
  copyLines();
  return {
    element: root,
    text: () => area.value,
    replace(text) {
      area.value = text;
      copyLines();
    },
    setRuntime() {},
    markLine(line) {
      unmark();
      const copy = lines.children[(line ?? 0) - 1];
      copy?.classList.add("blamed");
      copy?.scrollIntoView({ block: "nearest" });
    },
    focus: () => area.focus(),
  };
}

/** @type {(session: Session) => HTMLSelectElement} */
export function runtimePicker({ runtimes, preferences }) {
  const picker = element("select", { ariaLabel: say("Language", "언어") });
  picker.append(...runtimes.map((runtime) => new Option(runtimeName(runtime), runtime)));
  const usual = [preferences.runtime, "python", "cpp"].find(
    (runtime) => runtime && runtimes.includes(runtime),
  );
  if (usual) picker.value = usual;
  return picker;
}

/**
 * One that is not installed is added, so that judging can say what to install.
 * @type {(picker: HTMLSelectElement, runtime: string) => void}
 */
export function pickRuntime(picker, runtime) {
  if (runtime && ![...picker.options].some((option) => option.value === runtime)) {
    picker.append(new Option(`${runtimeName(runtime)} (${say("not installed", "설치되지 않음")})`, runtime));
  }
  picker.value = runtime || picker.value;
}
