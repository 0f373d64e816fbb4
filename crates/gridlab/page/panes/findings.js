// A report, with what can be done with its counterexample.

import { objectUrl } from "../api.js";
import { box, button, element, fault, fill, markup, paragraph } from "../dom.js";
import { say, size } from "../words.js";

/** @import { Failure, Report } from "../types" */
/** @import { RunPane } from "./run.js" */
/** @import { TracePane } from "./trace.js" */

const DOWNLOAD_MS = 60_000;

/** @type {(id: number, report: Report, run: RunPane, trace: TracePane) => HTMLElement[]} */
export function findings(id, report, run, trace) {
  const drawn = markup("findings", report.findings);
  if (report.failure) drawn.querySelector(".panels")?.before(failureActions(id, report.failure, run, trace));
  const cases = element(
    "details",
    { hidden: report.case_count === 0 },
    element("summary", {}, say(`Every case (${report.case_count})`, `케이스별 결과(${report.case_count}개)`)),
    markup("", report.cases),
  );
  const notes = [
    ...report.gaps.map((gap) => paragraph(gap, "hint")),
    ...report.notes.map((note) => paragraph(note, "faint")),
  ];
  return [drawn, ...notes, cases];
}

/** @type {(id: number, failure: Failure, run: RunPane, trace: TracePane) => HTMLElement} */
function failureActions(id, failure, run, trace) {
  const outcome = element("div", { role: "status" });
  const download = say(`Download (${size(failure.bytes)})`, `내려받기(${size(failure.bytes)})`);
  const save = async () => {
    const href = await objectUrl(`/api/input?submission=${id}`);
    element("a", { href, download: `counterexample-${id}.txt` }).click();
    // A browser may read it after the click.
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  };
  return element(
    "div",
    {},
    box(
      "actions",
      failure.is_traceable &&
        button(say("Step through", "한 줄씩 따라가기"), () => trace.start({ submission: id }), "primary"),
      !failure.is_interactive &&
        button(say("Run this input", "이 입력으로 실행"), () => run.runFailure(id, failure)),
      button(say("Keep as a case", "케이스로 추가"), () => run.keep([], id, outcome)),
      button(download, () => save().catch((error) => fill(outcome, fault(error)))),
    ),
    outcome,
  );
}
