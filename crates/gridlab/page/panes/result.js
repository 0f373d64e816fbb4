// The verdict and the counterexample, of a new judgement or an old one.

import { call } from "../api.js";
import { box, button, element, fault, fill, markup, paragraph, problemLink } from "../dom.js";
import { perform, Task } from "../jobs.js";
import { optionNames } from "../options.js";
import { refusal, standingConflicts } from "../parts/conflicts.js";
import { MODIFIER, moment, partName, runtimeName, say } from "../words.js";
import { findings } from "./findings.js";
import { lackOfSamples } from "./statement.js";

/** @import { Edit, Submission } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/**
 * @param {Desk} desk
 * @param {import("./run.js").RunPane} run
 * @param {import("./trace.js").TracePane} trace
 */
export function resultPane(desk, run, trace) {
  const { state, tabs, workbench, forms, signal } = desk;
  const opening = say(
    `Choose Judge, or press ${MODIFIER}+Enter. The verdict comes here, with a small input on which your program fails.`,
    `'채점'을 누르거나 ${MODIFIER}+Enter 키를 누르세요. 결과와 함께, 틀렸다면 작은 반례가 여기에 나옵니다.`,
  );
  const [body, staleness] = [element("div", {}, paragraph(opening, "faint")), element("div")];
  const spoken = element("div", { className: "unseen", role: "status" });
  /** @type {Submission | null} */
  let shown = null;
  let [isSaving, latestTurn] = [false, 0];

  /** @type {(submission: Submission | null, ...content: Parameters<typeof fill>[1][]) => void} */
  function show(submission, ...content) {
    if (signal.aborted) return;
    shown = submission;
    latestTurn += 1;
    // So that a reload shows the same.
    history.replaceState(history.state, "", problemLink(state.key, submission?.id));
    fill(body, ...content);
    spoken.textContent = body.querySelector("h2")?.textContent ?? "";
    showStaleness();
    // The editor may not be on the page yet.
    requestAnimationFrame(markLine);
  }
  const markLine = () => workbench.blame(shown?.source ?? "", shown?.report?.blamed_line ?? null);

  const cancelled = say(
    "Cancelled. Choose Judge to start again.",
    "취소했습니다. 다시 하려면 '채점'을 누르세요.",
  );
  const showJudging = () => show(null, paragraph(say("Judging…", "채점 중…"), "faint"));
  const task = new Task("judge", state.key, signal, {
    onStart: showJudging,
    onPreview: (html) => show(null, markup("findings", html)),
    // It is asked for anew, since the language may have been changed meanwhile.
    onEnd: (judged) => (judged ? open(judged.id) : show(null, paragraph(cancelled, "faint"))),
    onFault: (error) => show(null, fault(error)),
  });

  async function judge() {
    tabs.select("result");
    if (isSaving) return;
    task.stop();
    showJudging();
    isSaving = true;
    const isSaved = await saveForms([]);
    isSaving = false;
    if (isSaved) task.start(workbench.attempt());
  }

  /**
   * A verdict by anything but what the user has typed would mislead.
   * @param {Edit[]} removals
   */
  async function saveForms(removals) {
    await state.settled;
    const unsaved = [...forms].flatMap((form) => (form.unsaved ? [{ form, edit: form.unsaved }] : []));
    if (unsaved.length === 0) return true;
    const retry = /** @param {Edit[]} more */ async (more) =>
      (await saveForms([...removals, ...more])) && judge();
    const obstacle = await state
      .change([...unsaved.map(({ edit }) => edit), ...removals])
      .then((conflicts) => conflicts.length > 0 && refusal(desk, conflicts, retry), fault);
    if (!obstacle) {
      for (const { form, edit } of unsaved) form.markSaved(edit);
      return true;
    }
    const why = say(
      "Judge first saves your edits to the problem. Correct them, or discard them.",
      "채점하기 전에 문제에서 고친 내용을 먼저 저장합니다. 그 내용을 바로잡거나 버리세요.",
    );
    const openers = unsaved.map(({ form }) =>
      button(say(`Go to ${partName(form)}`, `${partName(form)} 보기`), () => form.reveal()),
    );
    show(null, notJudged(), paragraph(why), box("actions", ...openers), obstacle);
    return false;
  }

  /** @param {number} id */
  async function open(id) {
    const turn = ++latestTurn;
    try {
      const submission = await call("submission", { submission: id });
      if (turn !== latestTurn) return;
      const { report, fault: reason, is_draft } = submission;
      const main = report
        ? findings(id, report, run, trace)
        : [reason ? withoutVerdict(reason) : paragraph(unjudged(is_draft))];
      show(submission, ...terms(submission), ...main, origin(submission));
    } catch (error) {
      if (turn === latestTurn) show(null, fault(error));
    }
  }

  /** @param {string} reason */
  function withoutVerdict(reason) {
    const details = element("div", {}, state.hasNothing ? lackOfSamples(desk) : fault(reason));
    const comfort = say("This is no verdict on your program.", "코드가 틀렸다는 뜻은 아닙니다.");
    // The reason stands if nothing better is found.
    const conflicts = state.hasNothing
      ? null
      : perform("conflicts", { problem: state.key }).catch(() => null);
    conflicts?.then((all) => {
      const curable = (all ?? []).filter(({ parties }) => parties.length > 0);
      if (curable.length > 0) fill(details, ...standingConflicts(desk, curable));
    });
    return element("div", {}, notJudged(), paragraph(comfort, "faint"), details);
  }

  const restore = button(say("Put it in the editor", "편집기로 불러오기"), async () => {
    if (shown) await workbench.replace(shown);
    markLine();
  });
  const otherProgram = box(
    "hint",
    say(
      "This is for another program than the one in the editor.",
      "지금 편집기에 있는 코드가 아니라 다른 코드의 결과입니다.",
    ),
    box("actions", restore),
  );
  const otherProblem = paragraph(
    say(
      "The problem has been changed since. Judge again.",
      "이 채점 뒤에 문제가 바뀌었습니다. 다시 채점하세요.",
    ),
    "hint",
  );
  staleness.append(otherProgram, otherProblem);
  function showStaleness() {
    otherProgram.hidden = !shown || workbench.holds(shown);
    otherProblem.hidden = (shown?.revision ?? state.revision) === state.revision;
    body.classList.toggle("stale", !otherProgram.hidden || !otherProblem.hidden);
  }
  workbench.watch(showStaleness);
  state.watch(showStaleness);

  /** @param {Submission} submission */
  function origin(submission) {
    const { id, runtime, created_at, source } = submission;
    return element(
      "details",
      { open: !workbench.holds(submission) },
      element(
        "summary",
        {},
        say("The program", "제출한 코드"),
        element("small", {}, ` #${id} · ${runtimeName(runtime)} · ${moment(created_at)}`),
      ),
      element("pre", {}, source),
    );
  }

  const root = element("div", {}, spoken, staleness, body);
  return { element: root, judge, open, resume: () => task.resume(true), onShow: markLine };
}

const notJudged = () => element("h2", {}, say("Not judged", "채점하지 못했습니다"));

/** @param {Submission} submission */
function terms({ options, is_lenient, verdict }) {
  const names = optionNames(options ?? {}).join(" · ");
  const words = say(`Options: ${names}`, `옵션: ${names}`);
  if (!is_lenient || verdict !== "AC") return names ? [paragraph(words, "faint")] : [];
  const warning = say(
    "That is easier than the problem's own rules, so this AC does not mark it as solved.",
    "문제의 원래 기준보다 느슨하게 채점했으므로, 이 AC로는 해결한 문제로 표시하지 않습니다.",
  );
  return [paragraph(`${words}\n${warning}`, "hint")];
}

/** @param {boolean} isDraft */
function unjudged(isDraft) {
  return isDraft
    ? say("This draft was kept when another replaced it.", "다른 코드로 바뀔 때 남겨 둔 초안입니다.")
    : say(
        "This judgement was stopped, or is still going. Choose Judge to have a verdict.",
        "채점이 중단되었거나 아직 진행 중입니다. 결과를 보려면 다시 채점하세요.",
      );
}
