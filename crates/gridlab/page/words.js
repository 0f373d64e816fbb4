// The reader's language, and how names and figures are written in it.

/** @import { Kind, Language, ShownCase, Standing } from "./types" */

/** @returns {Language} */
export function language() {
  return document.documentElement.lang === "ko" ? "ko" : "en";
}

/** @type {(english: string, korean: string) => string} */
export const say = (english, korean) => (language() === "ko" ? korean : english);

/** @type {Record<string, string>} */
const RUNTIMES = {
  c: "C",
  cpp: "C++",
  csharp: "C#",
  go: "Go",
  java: "Java",
  javascript: "JavaScript",
  kotlin: "Kotlin",
  pypy: "PyPy",
  python: "Python",
  rust: "Rust",
};

/** @param {string} runtime */
export const runtimeName = (runtime) => RUNTIMES[runtime] ?? runtime;

/** @param {Standing} standing */
export function standingName(standing) {
  return {
    tried: say("Tried", "시도함"),
    passed: say("Passed, limits untested", "통과, 경계 미확인"),
    solved: say("Solved", "해결"),
  }[standing];
}

/** @param {{ kind: Kind, name: string | null }} part */
export function partName({ kind, name }) {
  return {
    settings: say("the title and limits", "제목과 제한"),
    statement: say("the statement", "지문"),
    spec: say("the spec", "입력 명세"),
    sample: name ?? say("the new sample", "새 예제"),
    case: name ?? say("the new case", "새 케이스"),
    reference: name ?? say("the new reference", "새 정답 코드"),
  }[kind];
}

/** @type {(shown: ShownCase, all: ShownCase[]) => string} */
export function caseTitle(shown, all) {
  const nth = all.filter(({ is_kept }) => is_kept === shown.is_kept).indexOf(shown) + 1;
  return shown.is_kept
    ? say(`Kept case ${nth}`, `추가한 케이스 ${nth}`)
    : say(`Sample ${nth}`, `예제 ${nth}`);
}

/** @param {number} bytes */
export function size(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

/** @param {{ cpu_ms: number | null, peak_bytes: number | null }} run */
export function usage({ cpu_ms, peak_bytes }) {
  return cpu_ms === null ? "" : `${cpu_ms} ms, ${size(peak_bytes ?? 0)}`;
}

/** @param {number} seconds since 1970 */
export function moment(seconds) {
  return new Date(seconds * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

export const MODIFIER = /Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
