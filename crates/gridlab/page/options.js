// The options of a judgement: their menu, and how a report names them.

import { box, element, field } from "./dom.js";
import { Slot } from "./typed.js";
import { say } from "./words.js";

/** @import { Options } from "./types" */

/** Each has its name, the type of its control, and its label. */
const all = () => [
  ["find", "select", say("Look for the verdict that your judge gave", "채점 사이트에서 받은 결과 찾기")],
  ["stress", "checkbox", say("Go on with random inputs for 10 s", "랜덤 입력으로 10초 더 채점")],
  [
    "sanitize",
    "checkbox",
    say("Judge C and C++ under the sanitizers", "C, C++ 코드를 새니타이저와 함께 채점"),
  ],
  ["limit_cases", "checkbox", say("Add limit cases to a package", "패키지에도 경계 케이스 추가")],
  ["ignore_case", "checkbox", say("Take Yes for YES", "대소문자 구분하지 않기")],
  ["tolerance", "text", say("Allowed error, such as 1e-6", "허용 오차(예: 1e-6)")],
  ["time_limit", "text", say("Another time limit, in seconds", "시간 제한 바꾸기(초)")],
];

/**
 * Those that are set.
 * @param {Options} options
 */
export function optionNames(options) {
  /** @type {Record<string, string>} */
  const withValues = {
    find: say(`Look for ${options.find}`, `${options.find} 찾기`),
    tolerance: say(`Allowed error ${options.tolerance}`, `허용 오차 ${options.tolerance}`),
    time_limit: say(`Time limit ${options.time_limit} s`, `시간 제한 ${options.time_limit}초`),
  };
  return all().flatMap(([name, , label]) => (options[name] ? [withValues[name] ?? label] : []));
}

/** @type {(problem: string, signal: AbortSignal) => { element: HTMLElement, read(): Options }} */
export function optionsMenu(problem, signal) {
  /** @type {Slot<Options>} */
  const typed = new Slot(problem, "options");
  const fields = all().map(([name, type, label]) => {
    const earlier = typed.read()?.[name] ?? "";
    if (type === "checkbox") return field(label, element("input", { name, type, checked: !!earlier }));
    const kinds = ["", "WA", "RE", "TLE", "MLE"].map((kind) => new Option(kind));
    const control = type === "text" ? element("input", { type }) : element("select", {}, ...kinds);
    return field(label, Object.assign(control, { name, value: earlier }));
  });
  const form = element("form", { onsubmit: (event) => event.preventDefault() }, ...fields);
  const summary = element("summary", { className: "button" }, say("Options", "옵션"));
  const menu = element("details", { className: "menu" }, summary, box("", form));

  /** @type {() => Options} */
  function read() {
    const values = new FormData(form);
    const entries = all().map(([name, type]) => [
      name,
      type === "checkbox" ? values.has(name) : `${values.get(name)}`.trim(),
    ]);
    return Object.fromEntries(entries);
  }
  function showState() {
    const names = optionNames(read());
    summary.classList.toggle("changed", names.length > 0);
    summary.title = names.join("\n");
  }
  function close() {
    if (menu.contains(document.activeElement)) summary.focus();
    menu.open = false;
  }
  form.oninput = () => {
    typed.write(read());
    showState();
  };
  showState();
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
  for (const kind of ["pointerdown", "focusin"]) {
    const onElsewhere = /** @param {Event} event */ (event) => {
      menu.open &&= event.composedPath().includes(menu);
    };
    addEventListener(kind, onElsewhere, { signal });
  }
  return {
    element: menu,
    read() {
      close();
      return read();
    },
  };
}
