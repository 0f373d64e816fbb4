// The editor with its draft, its language and the options of a judgement.

import { call, decode } from "../api.js";
import { box, button, element, fault, notify } from "../dom.js";
import { Draft } from "../draft.js";
import { createEditor, pickRuntime, runtimePicker } from "../editor.js";
import { optionsMenu } from "../options.js";
import { MODIFIER, say } from "../words.js";

/** @import { Attempt, Code, Session } from "../types" */

/** @typedef {Awaited<ReturnType<typeof createWorkbench>>} Workbench */

/**
 * @param {Session} session
 * @param {string} problem its key
 * @param {{ judge(): void, run(): void }} actions
 * @param {AbortSignal} signal
 */
export async function createWorkbench(session, problem, actions, signal) {
  const [draft, picker, options] = [new Draft(problem), runtimePicker(session), optionsMenu(problem, signal)];
  const saved = await draft.load();
  const code = () => ({ runtime: picker.value, source: editor.text() });
  /** @type {(() => void)[]} */
  const listeners = [];
  function announce() {
    for (const listener of listeners) listener();
  }
  function onEdit() {
    draft.edit(code());
    // CodeMirror takes no change while it reports one.
    queueMicrotask(announce);
  }
  const editor = createEditor({
    text: saved?.source ?? "",
    label: say("Your program", "내 코드"),
    placeholder: say(
      `Write or paste your program, or drop its file here.\n${MODIFIER}+Enter judges it. Esc and then Tab leaves the editor.`,
      `코드를 쓰거나 붙여 넣거나, 파일을 끌어다 놓으세요.\n${MODIFIER}+Enter 키로 채점합니다. Esc 다음에 Tab 키를 누르면 편집기에서 나갑니다.`,
    ),
    onChange: onEdit,
  });
  /** @param {string} runtime */
  function setRuntime(runtime) {
    pickRuntime(picker, runtime);
    editor.setRuntime(picker.value);
  }
  setRuntime(saved?.runtime ?? "");
  picker.onchange = () => {
    setRuntime(picker.value);
    onEdit();
    session.preferences.runtime = picker.value;
    // Saving the draft meets the same fault, and tells of it.
    call("prefer", { name: "runtime", value: picker.value }).catch(() => {});
  };

  /** @param {Code} other */
  function show({ runtime, source }) {
    setRuntime(runtime);
    editor.replace(source);
    announce();
  }
  /** @param {Code} other */
  function replace(other) {
    show(other);
    editor.focus();
    return draft.replace(code());
  }
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      const { source, runtime } = await decode(file);
      // A `.py` file is PyPy's too.
      const keepsChoice = runtime === null || (runtime === "python" && picker.value === "pypy");
      await replace({ source, runtime: keepsChoice ? picker.value : runtime });
    } catch (error) {
      notify("unopened", fault(error));
    }
  }
  const chooser = element("input", { type: "file", hidden: true });
  chooser.onchange = () =>
    open(chooser.files?.[0]).then(() => {
      chooser.value = "";
    });
  editor.element.ondragover = (event) => event.preventDefault();
  editor.element.addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      open(event.dataTransfer.files[0]);
    },
    { capture: true },
  );

  addEventListener(
    "focus",
    () =>
      draft.newer().then(
        (newer) => newer && show(newer),
        () => {},
      ),
    { signal },
  );
  document.addEventListener("visibilitychange", () => draft.save(), { signal });
  signal.addEventListener("abort", () => draft.save());

  const [run, judge] = [
    button(say("Run", "실행"), actions.run),
    button(say("Judge", "채점"), actions.judge, "primary"),
  ];
  [run.title, judge.title] = [`${MODIFIER}+Shift+Enter`, `${MODIFIER}+Enter`];
  const lack =
    session.runtimes.length === 0 &&
    element(
      "p",
      { className: "hint" },
      say(
        "No compiler or interpreter was found. Install one, such as Python from python.org, and start gridlab again.",
        "컴파일러나 인터프리터를 찾지 못했습니다. python.org에서 Python 등을 설치하고 gridlab을 다시 시작하세요.",
      ),
    );
  const toolbar = box(
    "toolbar",
    picker,
    button(say("Open a file", "파일 열기"), () => chooser.click()),
    chooser,
    options.element,
    run,
    judge,
  );
  return {
    element: element("section", { className: "workbench" }, toolbar, lack, editor.element),
    source: editor.text,
    replace,
    saveDraft: () => draft.save(),
    /** @param {Code} other */
    holds: (other) => other.source === editor.text() && other.runtime === picker.value,
    /** @param {() => void} listener it is called now, and whenever the program changes */
    watch(listener) {
      listeners.push(listener);
      listener();
    },
    /** @returns {Attempt} */
    attempt: () => ({ problem, ...code(), options: options.read() }),
    /**
     * A line of another text would be the wrong one.
     * @type {(source: string, line: number | null) => void}
     */
    blame: (source, line) => editor.markLine(source === editor.text() ? line : null),
  };
}
