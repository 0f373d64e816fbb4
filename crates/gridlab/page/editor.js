// The editor: CodeMirror where the program was built with it, and otherwise a text area.

import { box, element, textArea } from "./dom.js";
import { runtimeName, say } from "./words.js";

/** @import { Editor, EditorSettings, Session } from "./types" */

const BUNDLE = "/codemirror.js";

/** @type {(session: Session, settings: EditorSettings) => Promise<Editor>} */
export async function createEditor(session, settings) {
  return session.has_codemirror ? (await import(BUNDLE)).createEditor(settings) : plainEditor(settings);
}

/** @type {(settings: EditorSettings) => Editor} */
function plainEditor({ text, label, placeholder, onChange }) {
  const area = textArea({ value: text, ariaLabel: label, placeholder });
  const [numbers, mark] = [
    element("pre", { ariaHidden: "true" }),
    element("div", { className: "blamed", hidden: true }),
  ];
  const root = box("editor plain", mark, numbers, area);
  const number = () => {
    numbers.textContent = area.value
      .split("\n")
      .map((_, nth) => nth + 1)
      .join("\n");
    mark.hidden = true;
  };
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
    number();
    onChange();
  };
  area.onscroll = () => root.style.setProperty("--scrolled", `${area.scrollTop}px`);
  number();
  return {
    element: root,
    text: () => area.value,
    replace(text) {
      area.value = text;
      number();
    },
    setRuntime() {},
    markLine(line) {
      mark.hidden = line === null;
      if (line === null) return;
      root.style.setProperty("--line", `${line - 1}`);
      area.scrollTop = (line - 1) * mark.offsetHeight - area.clientHeight / 2;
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
