// One problem: the editor, and beside it a tab for each thing to do.

import { call } from "../api.js";
import { box, element, fault, fill, panel } from "../dom.js";
import { cancel } from "../jobs.js";
import { askForNews, runningJobs } from "../news.js";
import { editPane } from "../panes/edit.js";
import { referencePane } from "../panes/reference.js";
import { resultPane } from "../panes/result.js";
import { runPane } from "../panes/run.js";
import { specPane } from "../panes/spec.js";
import { statementPane } from "../panes/statement.js";
import { tracePane } from "../panes/trace.js";
import { ProblemState } from "../problem-state.js";
import { Tabs } from "../tabs.js";
import { say } from "../words.js";
import { submissionList } from "./submissions.js";
import { createWorkbench } from "./workbench.js";

/** @import { Problem, Session } from "../types" */

/**
 * What the panes share.
 * @typedef {object} Desk
 * @property {Session} session
 * @property {ProblemState} state
 * @property {Tabs} tabs
 * @property {import("./workbench.js").Workbench} workbench
 * @property {Set<import("../parts/form.js").PartForm>} forms
 * @property {AbortSignal} signal aborted when the view is left
 */

/** @type {(session: Session, key: string, submission: number, signal: AbortSignal) => Promise<HTMLElement>} */
export async function problemView(session, key, submission, signal) {
  const problem = await call("problem", { problem: key }).catch((error) => withoutProblem(error, submission));
  if (problem instanceof HTMLElement) return problem;
  const actions = { judge: () => void result.judge(), run: () => void run.run() };
  const [workbench] = await Promise.all([createWorkbench(session, key, actions, signal), askForNews()]);
  signal.throwIfAborted();
  const [state, tabs, earlierTab] = [new ProblemState(problem, signal), new Tabs(), Tabs.remembered()];
  /** @type {Desk} */
  const desk = { session, state, tabs, workbench, forms: new Set(), signal };
  const trace = tracePane(desk);
  const run = runPane(desk, trace);
  const result = resultPane(desk, run, trace);
  const submissions = submissionList(key, signal);

  // Opening one of its own submissions keeps the rest of the view as it is.
  submissions.element.onclick = (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    tabs.select("result");
    result.open(Number(new URLSearchParams(link.hash).get("submission")));
  };

  tabs.add("statement", say("Problem", "문제"), statementPane(desk, run.runCase));
  tabs.add("result", say("Result", "결과"), result.element, result.onShow);
  tabs.add("run", say("Input", "입력"), run.element);
  tabs.add("trace", say("Steps", "따라가기"), trace.element, trace.onShow);
  if (problem.takes.includes("reference")) {
    const spec = specPane(desk);
    tabs.add("reference", say("Reference", "정답 코드"), referencePane(desk));
    tabs.add("spec", say("Spec", "입력 명세"), spec.element, spec.onShow);
  }
  tabs.add("edit", say("Edit", "수정"), editPane(desk));
  tabs.add("history", say("Submissions", "제출 기록"), submissions.element, submissions.refresh);
  // A submission that was asked for gives way only to a verdict that is still to come.
  const isJudging = runningJobs().some((job) => job.route === "judge" && job.problem === key);
  const hasResult = ((isJudging || !submission) && result.resume()) || !!submission;
  if (submission) await result.open(submission);
  signal.throwIfAborted();
  tabs.select(earlierTab ?? (hasResult ? "result" : "statement"));

  addEventListener(
    "keydown",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      const action = {
        Enter: event.shiftKey ? actions.run : actions.judge,
        ".": () => cancelAllOn(key),
        // The draft is saved already, and the browser would offer to save the page.
        s: () => document.activeElement?.closest("form")?.requestSubmit(),
      }[event.key];
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    },
    { signal, capture: true },
  );
  const heading = box("heading");
  state.watch(() => fill(heading, ...headingOf(state.now)));
  return box(
    "desk",
    element("section", { className: "reader" }, heading, tabs.list, tabs.panels),
    workbench.element,
  );
}

/** @param {string} key */
async function cancelAllOn(key) {
  await askForNews();
  for (const { id, problem } of runningJobs()) if (problem === key) cancel(id);
}

/** @param {Problem} problem */
function headingOf({ name, title, group, contents }) {
  const limits =
    contents &&
    say(
      `${contents.seconds} s · ${contents.memory_mib} MiB`,
      `${contents.seconds}초 · ${contents.memory_mib} MiB`,
    );
  return [
    element("h1", {}, title ?? name),
    element("small", {}, [title && name, group, limits].filter(Boolean).join(" · ")),
  ];
}

/**
 * A program can still be read when its problem has gone.
 * @type {(error: unknown, submission: number) => Promise<HTMLElement>}
 */
async function withoutProblem(error, submission) {
  if (!submission) throw error;
  const { source } = await call("submission", { submission });
  return box("sheet", fault(error), panel(say("The program", "제출한 코드"), source));
}
