// The statement, or else the way to it, and the samples and kept cases.

import { box, button, element, fault, fill, panel } from "../dom.js";
import { pasteForm } from "../paste.js";
import { drawnStatement } from "../statement.js";
import { caseTitle, say, size } from "../words.js";

/** @import { ShownCase } from "../types" */
/** @import { Desk } from "../views/problem.js" */

/** @type {(desk: Desk, run: (shown: ShownCase) => void) => HTMLElement} */
export function statementPane(desk, run) {
  const { state } = desk;
  const root = box("prose");
  const paste = pasteForm(state.key, () => state.refresh());
  state.watch(() => {
    const { contents, url, takes } = state.now;
    const statement = contents?.statement ? drawnStatement(contents.statement) : null;
    const cases = contents?.cases ?? [];
    const listed = cases.flatMap((shown) => {
      const title = caseTitle(shown, cases);
      const runner = button(say(`Run on ${title.toLowerCase()}`, `${title} 실행`), () => run(shown), "quiet");
      const place = statement && !shown.is_kept && blockOf(statement, shown);
      if (!place) return [caseBox(title, shown, runner)];
      place.after(runner);
      return [];
    });
    fill(
      root,
      state.now.fault && fault(state.now.fault),
      contents && cases.length === 0 && lackOfSamples(desk),
      statement,
      url && element("p", {}, linkTo(url)),
      ...listed,
      !statement &&
        element("h2", {}, say("The statement is not on this computer", "이 컴퓨터에는 지문이 없습니다")),
      !statement && takes.includes("statement") && paste,
    );
  });
  return root;
}

/**
 * The block with a sample's output, where a statement has the whole sample as two blocks.
 * @type {(statement: HTMLElement, shown: ShownCase) => Element | undefined}
 */
function blockOf(statement, { input, output }) {
  const blocks = [...statement.querySelectorAll("pre")];
  const bare = /** @param {string} text */ (text) => text.replace(/ +$/gm, "").trimEnd();
  const holds = /** @type {(nth: number, text: string) => boolean} */ (
    (nth, text) => nth >= 0 && bare(blocks[nth].textContent) === bare(text)
  );
  return blocks.find((_, nth) => holds(nth - 1, input) && holds(nth, output));
}

/** @type {(title: string, shown: ShownCase, runner: HTMLElement) => HTMLElement} */
function caseBox(title, { input, output, bytes, is_cut }, runner) {
  const faint = /** @param {string} words */ (words) => element("span", { className: "faint" }, words);
  const cut = say(
    `Only its start is shown. The input has ${size(bytes)}.`,
    `앞부분만 보여 줍니다. 입력 크기: ${size(bytes)}`,
  );
  return box(
    "sample",
    box(
      "pair",
      panel(
        say(`${title}: input`, `${title} 입력`),
        input.trim() ? input : faint(say("(nothing)", "(없음)")),
      ),
      panel(
        say(`${title}: output`, `${title} 출력`),
        output || faint(say("(the reference's)", "(정답 코드의 출력)")),
      ),
    ),
    runner,
    is_cut && element("small", {}, cut),
  );
}

/** @param {Desk} desk */
export function lackOfSamples({ state, forms }) {
  const kind = state.now.takes.includes("sample") ? "sample" : "case";
  const add = () => [...forms].find((form) => form.kind === kind && form.name === null)?.reveal();
  const words = state.now.holdings.reference
    ? say("There are no samples here.", "예제가 없습니다.")
    : say(
        "There are no samples here, so there is nothing to judge by yet. Paste the problem's page in the Problem tab, or type a sample.",
        "예제가 없어서 아직 채점할 수 없습니다. 문제 탭에 문제 페이지를 붙여 넣거나 예제를 직접 적어 주세요.",
      );
  return box("hint", words, box("actions", button(say("Type a sample", "예제 적기"), add)));
}

/** @param {string} url */
function linkTo(url) {
  const host = url.split("/")[2].replace(/^www\./, "");
  return element(
    "a",
    { href: url, target: "_blank", rel: "noreferrer", className: "button" },
    say(`Read it on ${host} ↗`, `${host}에서 문제 보기 ↗`),
  );
}
