// What comes of making a problem: it opens, or it is here already and the user says what to do.

import { box, button, element, fault, fill, paragraph, problemLink } from "./dom.js";
import { perform } from "./jobs.js";
import { forgetProblem } from "./typed.js";
import { say } from "./words.js";

/** @import { Brought } from "./types" */

/**
 * @param {(isAnother: boolean) => Promise<Brought>} make
 * @param {HTMLElement} outcome where questions and faults go
 * @param {(key: string) => unknown} onMade
 */
export async function bring(make, outcome, onMade, isAnother = false) {
  /** @param {unknown} error */
  const fail = (error) => void fill(outcome, fault(error));
  fill(outcome);
  const brought = await make(isAnother).catch(fail);
  if (!brought) return;
  const { key, known } = brought;
  if (brought.is_new) forgetProblem(key);
  if (!known) return void (await onMade(key));

  const { caption, is_by_address, is_own, edits } = known;
  async function replace() {
    const conflicts = await perform("change", { problem: key, edits });
    if (conflicts?.length === 0) return onMade(key);
    const cure = say(
      "Nothing was changed. Correct this, or open that problem and remove what is wrong there.",
      "바꾸지 않았습니다. 여기 적은 내용을 고치거나, 그 문제를 열어서 틀린 항목을 지우세요.",
    );
    fill(outcome, ...(conflicts ?? []).map(({ why }) => fault(why)), paragraph(cure), box("actions", open));
  }
  const open = element("a", { href: problemLink(key), className: "button" }, say("Open it", "그 문제 열기"));
  const question = is_own
    ? say(
        `You have this problem already: ${caption}. What you replace can be undone in its Edit tab.`,
        `이미 있는 문제입니다: ${caption}. 내용을 바꾸더라도 수정 탭에서 되돌릴 수 있습니다.`,
      )
    : say(
        `A collection has this problem: ${caption}. It keeps its own title, limits and samples, and these can take the place of what you added to it.`,
        `문제 모음에 있는 문제입니다: ${caption}. 원래의 제목, 제한, 예제는 그대로 두고 내가 추가한 예제와 지문만 바꿀 수 있습니다.`,
      );
  const choices = box(
    "actions",
    button(say("Replace it with this", "이 내용으로 바꾸기"), () => replace().catch(fail)),
    !is_by_address &&
      button(say("Make another", "따로 하나 더 만들기"), () => bring(make, outcome, onMade, true)),
    open,
  );
  fill(outcome, box("hint", question, choices));
  choices.querySelector("button")?.focus();
}
