// Steps forwards and backwards through one run, beside the editor.

import { box, button, element, fault, fill, markup, panel, paragraph } from "../dom.js";
import { Task } from "../jobs.js";
import { scope } from "../variables.js";
import { say } from "../words.js";

/** @import { Case, Step, Trace } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** @typedef {ReturnType<typeof tracePane>} TracePane */

/** Of a deeper stack, the innermost calls are listed. */
const MAX_CALLS = 12;

/** @param {Desk} desk */
export function tracePane({ state, tabs, workbench, signal }) {
  const root = box(
    "trace",
    paragraph(
      say(
        "Choose Step through, on a counterexample or in the Input tab, to follow your program line by line.",
        "반례나 입력 탭에서 '한 줄씩 따라가기'를 누르면 프로그램의 실행을 한 줄씩 볼 수 있습니다.",
      ),
      "faint",
    ),
  );
  let markLine = () => {};

  /** @param {Trace} trace */
  function show(trace) {
    const stale = paragraph(
      say(
        "The program has been edited since this run, so its lines are not marked.",
        "이 실행 뒤에 코드가 바뀌어서 편집기에는 줄을 표시하지 않습니다.",
      ),
      "hint",
    );
    const { view, slider, line } = stepper(trace, () => markLine());
    markLine = () => {
      stale.hidden = trace.source === workbench.source();
      if (root.checkVisibility()) workbench.blame(trace.source, line());
    };
    fill(root, stale, view);
    markLine();
    slider.focus();
  }
  workbench.watch(() => markLine());

  const task = new Task("trace", state.key, signal, {
    onStart() {
      markLine = () => {};
      fill(root);
    },
    onEnd(trace) {
      if (!trace) fill(root, paragraph(say("Cancelled.", "취소했습니다."), "faint"));
      else if ("findings" in trace) fill(root, markup("findings", trace.findings));
      else show(trace);
    },
    onFault: (error) => fill(root, fault(error)),
  });
  task.resume();

  /** @param {Case} traced */
  function start(traced) {
    tabs.select("trace");
    task.start({ ...workbench.attempt(), case: traced });
  }
  return { element: root, start, onShow: () => markLine() };
}

/**
 * Its last place is after the last step.
 * @param {Trace} trace
 * @param {() => void} onMove
 */
function stepper(trace, onMove) {
  const [last, wrong] = [trace.steps.length, trace.wrong_step];
  const slider = element("input", {
    type: "range",
    ariaLabel: say("Step", "단계"),
    max: `${last}`,
    value: "0",
  });
  const [state, counter] = [element("div"), element("small")];
  /** @param {number} place */
  function go(place) {
    slider.value = `${place}`;
    const at = slider.valueAsNumber;
    counter.textContent = `${Math.min(at + 1, last)} / ${last}`;
    fill(state, ...describe(trace, at));
    onMove();
  }
  slider.oninput = () => go(slider.valueAsNumber);
  const controls = box(
    "actions",
    button(say("First", "처음"), () => go(0)),
    button(say("Back", "이전"), () => go(slider.valueAsNumber - 1)),
    button(say("Next", "다음"), () => go(slider.valueAsNumber + 1), "primary"),
    button(say("Last", "끝"), () => go(last)),
    wrong !== null && button(say("To the wrong output", "틀린 출력으로"), () => go(wrong), "quiet"),
  );
  go(0);
  const view = element("div", {}, box("stepper", box("position", slider, counter), controls), state);
  return { view, slider, line: () => trace.steps[slider.valueAsNumber]?.line ?? null };
}

/** @type {(trace: Trace, at: number) => (HTMLElement | false)[]} */
function describe(trace, at) {
  const { steps, values } = trace;
  const [step, done] = [steps.at(at) ?? steps.at(-1), steps.slice(0, at)];
  const hasEnded = at === steps.length;
  const status = element(
    "div",
    { role: "status" },
    ...(hasEnded ? [paragraph(trace.ending)] : next(trace, at)),
  );
  if (!step) return [status];
  const stack = stackOf(steps.slice(0, at + 1));
  const isSameCall = !hasEnded && step.kind !== "call";
  const before = isSameCall ? done.findLast(({ depth }) => depth === step.depth) : step;
  const globals = (hasEnded && trace.last_globals) || step.globals;
  return [
    status,
    stack.length > 1 && !hasEnded && calls(stack, trace),
    step.locals.length > 0 && scope(step.function, step.locals, before?.locals ?? [], values),
    globals.length > 0 && scope(say("Global", "전역 변수"), globals, done.at(-1)?.globals ?? globals, values),
    box(
      "pair",
      stream(say("Input", "입력"), done, "read", trace.input),
      stream(say("Output", "출력"), done, "printed", ""),
    ),
  ];
}

/** @type {(trace: Trace, at: number) => HTMLElement[]} */
function next({ steps, wrong_step }, at) {
  const { kind, line, code, returned } = steps[at];
  const value = returned === null ? "" : `: ${returned}`;
  const words =
    kind === "resume"
      ? say(
          `The call has returned to line ${line}${value}`,
          `함수가 끝나고 ${line}번째 줄로 돌아왔습니다${value}`,
        )
      : say(`Line ${line} runs next.`, `이제 ${line}번째 줄을 실행합니다.`);
  const warning = say("It prints the first wrong word.", "이 줄에서 처음으로 틀린 값을 출력합니다.");
  return [
    paragraph(words),
    element("pre", {}, code),
    ...(at === wrong_step ? [paragraph(warning, "bad")] : []),
  ];
}

/**
 * For each call that is running, its first step and its latest.
 * @param {Step[]} steps
 */
function stackOf(steps) {
  /** @type {{ first: Step, latest: Step }[]} */
  const stack = [];
  for (const step of steps) {
    const own = step.kind === "call" ? undefined : stack[step.depth - 1];
    stack.length = Math.min(stack.length, step.depth - 1);
    stack.push({ first: own?.first ?? step, latest: step });
  }
  return stack;
}

/** @type {(stack: ReturnType<typeof stackOf>, trace: Trace) => HTMLElement} */
function calls(stack, { values }) {
  const lines = stack.slice(-MAX_CALLS).map(({ first, latest }) => {
    const given = first.locals.map(([name, nth]) => `${name} = ${values[nth].text}`).join(", ");
    return `${latest.line}: ${first.function}${first.depth > 1 ? `(${given})` : ""}`;
  });
  return panel(
    say("Calls", "호출 중인 함수"),
    (stack.length > MAX_CALLS ? ["…", ...lines] : lines).join("\n"),
  );
}

/**
 * What has passed so far, with the last step's part marked, and what is left of `whole` faint.
 * @type {(title: string, done: Step[], part: "read" | "printed", whole: string) => HTMLElement}
 */
function stream(title, done, part, whole) {
  const parts = done.map((step) => step[part]);
  const [latest, earlier] = [parts.pop() ?? "", parts.join("")];
  const rest = whole.slice(earlier.length + latest.length);
  return panel(
    title,
    earlier,
    latest && element("mark", {}, latest),
    element("span", { className: "faint" }, rest),
  );
}
