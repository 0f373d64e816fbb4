// Shows every job that is running, under whichever view, with its progress and a way to cancel it.

import { box, button, element, problemLink } from "./dom.js";
import { cancel } from "./jobs.js";
import { onNews, runningJobs } from "./news.js";
import { say } from "./words.js";

/** @import { Jobs, RunningJob } from "./types" */

/** @type {(route: keyof Jobs) => string} */
const doing = (route) =>
  ({
    sync: say("Getting the collection", "문제 모음 받는 중"),
    judge: say("Judging", "채점 중"),
    run: say("Running", "실행 중"),
    trace: say("Recording", "기록 중"),
    change: say("Checking the change", "바꿀 내용 확인 중"),
    conflicts: say("Checking the problem", "문제 확인 중"),
    spec: say("Reading the input's format", "입력 형식을 알아내는 중"),
  })[route];

export function workBar() {
  const bar = element("footer", { hidden: true, ariaLabel: say("Work in progress", "진행 중인 작업") });
  /** A row stays, or a click on it could be lost. @type {Map<number, ReturnType<typeof rowOf>>} */
  const rows = new Map();
  onNews(["news"], () => {
    const jobs = runningJobs();
    for (const [id, row] of rows) {
      if (jobs.some((job) => job.id === id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    for (const job of jobs) {
      const row = rows.get(job.id) ?? rowOf(job);
      if (!rows.has(job.id)) bar.append(row.element);
      rows.set(job.id, row);
      row.show(job);
    }
    bar.hidden = jobs.length === 0;
  });
  return bar;
}

/** @param {RunningJob} job */
function rowOf({ id, route, problem, title }) {
  const [progress, words] = [element("progress", { ariaLabel: doing(route) }), element("span")];
  const row = box(
    "activity",
    button(say("Cancel", "취소"), () => cancel(id)),
    progress,
    element("b", {}, doing(route)),
    problem && element("a", { href: problemLink(problem) }, title ?? problem),
    words,
  );
  /** @param {RunningJob} now */
  function show({ step, share }) {
    words.textContent = step;
    if (share === null) progress.removeAttribute("value");
    else progress.value = share;
  }
  return { element: row, show };
}
