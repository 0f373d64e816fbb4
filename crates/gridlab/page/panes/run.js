// Runs the program on any input, and keeps an input as a case.

import { box, button, element, fault, field, fill, markup, panel, paragraph, textArea } from "../dom.js";
import { Task } from "../jobs.js";
import { refusal } from "../parts/conflicts.js";
import { Slot } from "../typed.js";
import { caseTitle, say, size, usage } from "../words.js";

/** @import { Case, Edit, Execution, Failure, ShownCase } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** @typedef {ReturnType<typeof runPane>} RunPane */

/**
 * What is in the two boxes.
 * @typedef {object} Boxes
 * @property {string} input
 * @property {string} output
 * @property {boolean} [isGiven] whether the output came with the input, and is not that of an edited one
 * @property {{ case: Case, words: string }} [large] in the place of an input that is too large to show
 */

const MAX_SHORTCUTS = 9;

/**
 * @param {Desk} desk
 * @param {import("./trace.js").TracePane} trace
 */
export function runPane(desk, trace) {
  const { state, tabs, workbench, signal } = desk;
  const [input, expected] = [textArea({ rows: 6 }), textArea({ rows: 6 })];
  const [outcome, shortcuts] = [element("div", { role: "status" }), element("span")];
  /** @type {Slot<Boxes>} */
  const shown = new Slot(state.key, "input");
  /** It stays while a sample is shown in its place. @type {Slot<Boxes>} */
  const typed = new Slot(state.key, "typed-input");
  /** @type {Boxes} */
  let boxes = { input: "", output: "" };
  /** Of the run whose result is shown. @type {string | null} */
  let ranSource = null;

  const stale = paragraph(
    say("The program has been edited since this run.", "이 실행 뒤에 코드가 바뀌었습니다."),
    "hint",
  );
  function showStaleness() {
    stale.hidden = ranSource === null || ranSource === workbench.source();
    outcome.classList.toggle("stale", !stale.hidden);
  }
  workbench.watch(showStaleness);
  /** @type {(source: string | null, ...content: Parameters<typeof fill>[1][]) => void} */
  function tell(source, ...content) {
    ranSource = source;
    fill(outcome, ...content);
    showStaleness();
  }

  const task = new Task("run", state.key, signal, {
    onStart: () => tell(null),
    onEnd(execution) {
      if (!execution) return tell(null, paragraph(say("Cancelled.", "취소했습니다."), "faint"));
      tell(execution.source, ...results(execution));
      outcome.scrollIntoView({ block: "nearest" });
      for (const mark of outcome.querySelectorAll("mark")) mark.scrollIntoView({ block: "nearest" });
      workbench.blame(execution.source, execution.blamed_line);
    },
    onFault: (error) => tell(null, fault(error)),
  });

  const mine = button(say("My input", "내 입력"), () => choose(typed.read() ?? boxes), "quiet");
  /** @param {Boxes} next */
  function load(next) {
    boxes = next;
    if (input.value !== next.input) input.value = next.input;
    if (expected.value !== next.output) expected.value = next.output;
    input.placeholder = next.large?.words ?? "";
    mine.hidden = !typed.read() || !next.isGiven;
  }
  /** @param {Boxes} next */
  function choose(next) {
    // A result is of the input that was there.
    task.stop();
    tell(null);
    shown.write(next);
    load(next);
  }
  /** @param {string} output */
  function type(output) {
    typed.write({ input: input.value, output });
    choose({ input: input.value, output });
  }
  input.oninput = () => type(boxes.isGiven ? "" : expected.value);
  expected.oninput = () => type(expected.value);

  /** @type {() => Case} */
  const current = () =>
    boxes.large?.case ?? { input: boxes.input, expected: boxes.output.trim() ? boxes.output : null };

  function run() {
    tabs.select("run");
    task.start({ ...workbench.attempt(), case: current() });
  }

  /** @param {ShownCase} own */
  function runCase(own) {
    choose(boxesOf(own));
    run();
  }

  /** @type {(submission: number, failure: Failure) => void} */
  function runFailure(submission, { input, expected, bytes }) {
    const words = say(
      `The input of submission ${submission} (${size(bytes)})`,
      `${submission}번 제출의 입력(${size(bytes)})`,
    );
    const isSmall = input !== null && expected !== null;
    choose(isSmall ? { input, output: expected, isGiven: true } : standIn({ submission }, words));
    run();
  }

  /** @type {(edits: Edit[], submission: number | undefined, status: HTMLElement) => Promise<void>} */
  async function keep(edits, submission, status) {
    const done = say(
      "Kept. Every judgement of this problem runs it from now on. The Edit tab has it.",
      "추가했습니다. 앞으로 이 문제를 채점할 때마다 함께 실행합니다. 수정 탭에서 고치거나 지울 수 있습니다.",
    );
    const retry = /** @param {Edit[]} removals */ (removals) =>
      keep([...edits, ...removals], submission, status);
    const told = await state
      .change(edits, submission)
      .then(
        (conflicts) => (conflicts.length ? refusal(desk, conflicts, retry) : paragraph(done, "good")),
        fault,
      );
    fill(status, told);
  }
  function keepCurrent() {
    const { input, output, large } = boxes;
    const edit = /** @type {Edit} */ ({ kind: "case", name: null, content: { input, output } });
    tell(null);
    return keep(
      large ? [] : [edit],
      large && "submission" in large.case ? large.case.submission : undefined,
      outcome,
    );
  }

  state.watch(() => {
    const cases = state.now.contents?.cases ?? [];
    load(shown.read() ?? (cases.length > 0 ? boxesOf(cases[0]) : { input: "", output: "" }));
    const shortcut = /** @param {ShownCase} own */ (own) =>
      button(caseTitle(own, cases), () => runCase(own), "quiet");
    fill(shortcuts, ...cases.slice(0, MAX_SHORTCUTS).map(shortcut));
  });
  task.resume();
  const root = element(
    "div",
    {},
    box(
      "pair",
      field(say("Input", "입력"), input),
      field(say("Its answer (optional)", "정답(선택)"), expected),
    ),
    box(
      "actions",
      button(say("Run on this", "이 입력 실행"), run),
      button(say("Step through", "한 줄씩 따라가기"), () => trace.start(current())),
      button(say("Keep as a case", "케이스로 추가"), keepCurrent),
      mine,
      shortcuts,
    ),
    stale,
    outcome,
  );
  return { element: root, run, runCase, runFailure, keep };
}

/** @type {(large: Case, words: string) => Boxes} */
const standIn = (large, words) => ({ input: "", output: "", isGiven: true, large: { case: large, words } });

/** @type {(own: ShownCase) => Boxes} */
const boxesOf = ({ name, input, output, bytes, is_cut }) =>
  is_cut ? standIn({ name }, `${name} (${size(bytes)})`) : { input, output, isGiven: true };

/** @param {Execution} execution */
function results(execution) {
  const { output, expected, differing_line: line, findings, log, printed } = execution;
  const comparison =
    line === null
      ? paragraph(say("The output is the same as the answer.", "출력이 정답과 같습니다."), "good")
      : paragraph(
          say(
            `The output differs from the answer on line ${line}.`,
            `출력이 ${line}번째 줄에서 정답과 다릅니다.`,
          ),
          "bad",
        );
  return [
    findings ? markup("findings", findings) : expected !== null && comparison,
    execution.cpu_ms !== null &&
      box(
        "pair",
        panel(
          printed === null ? say("Your output", "내 출력") : say("It returned", "반환값"),
          ...marked(output || say("(nothing)", "(없음)"), expected ?? "", line),
        ),
        expected !== null &&
          line !== null &&
          panel(say("Expected", "정답"), ...marked(expected, output, line)),
      ),
    printed && panel(say("It printed", "출력한 내용"), printed),
    log && panel(say("Standard error", "표준 에러"), log),
    ...[usage(execution), ...execution.gaps].map((words) => paragraph(words, "faint")),
  ];
}

/**
 * Marks the first word or run of spaces on that line that `other` does not have there.
 * @type {(text: string, other: string, line: number | null) => (Node | string)[]}
 */
function marked(text, other, line) {
  const [lines, others] = [text, other].map((whole) => whole.split("\n"));
  if (line === null || line > lines.length) return [text];
  const [words, otherWords] = [lines, others].map((all) => all[line - 1]?.trimEnd().match(/ +|[^ ]+/g) ?? []);
  const same = [...words, ""].findIndex((word, nth) => word !== otherWords[nth]);
  // A space that leads to a word of its own is not what differs.
  const nth = same + Number(words[same] === " " && same >= otherWords.length);
  const start = [...lines.slice(0, line - 1), words.slice(0, nth).join("")].join("\n");
  const word = words[nth] ?? "";
  return [start, element("mark", {}, word.replaceAll(" ", "·")), text.slice(start.length + word.length)];
}
