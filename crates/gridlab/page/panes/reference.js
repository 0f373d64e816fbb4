// Takes a right program as the reference, and edits those that were added.

import { element, paragraph } from "../dom.js";
import { referenceFields } from "../parts/fields.js";
import { PartForm } from "../parts/form.js";
import { partList } from "../parts/list.js";
import { say } from "../words.js";

/** @import { Desk } from "../views/problem.js" */

/** @param {Desk} desk */
export function referencePane(desk) {
  const { session, state } = desk;
  const fields = referenceFields(session, say("A right program", "맞는 프로그램"));
  const form = new PartForm(
    desk,
    "reference",
    null,
    fields,
    say("Keep as the reference", "정답 코드로 추가"),
  );
  const next = say(
    "Kept. Now judge with random inputs, under Options, or give the bounds in the Spec tab.",
    "추가했습니다. 이제 옵션에서 랜덤 입력을 켜고 채점하거나, 입력 명세 탭에 제한을 적어 보세요.",
  );
  const unchecked = say(
    "The problem has no samples, so the reference was not checked.",
    "이 문제에는 예제가 없어서 정답 코드가 맞는지는 확인하지 못했습니다.",
  );
  form.onSaved = () =>
    form.tell(paragraph(next, "good"), paragraph(state.now.holdings.samples ? "" : unchecked, "faint"));
  form.refresh();

  const opening = paragraph("");
  state.watch(() => {
    opening.textContent = state.now.holdings.reference
      ? say(
          "This problem has a reference, so you need not add one. The problem's own is used, or else the newest of yours.",
          "이 문제에는 정답 코드가 있어서 더 추가하지 않아도 됩니다. 문제에 들어 있는 코드를 먼저 쓰고, 없으면 가장 최근에 추가한 코드를 씁니다.",
        )
      : say(
          "Paste a program that the judge has accepted, from a blog or a friend. It answers new inputs, so that yours can be tested on more than the samples. It runs on this computer.",
          "블로그나 친구에게서 얻은, 맞았다고 확인된 코드를 붙여 넣으세요. 이 코드로 새 입력의 답을 구해서 예제 밖의 입력으로도 채점합니다. 코드는 이 컴퓨터에서 실행됩니다.",
        );
  });
  const added = partList(desk, "reference", (name) => referenceFields(session, name));
  return element("div", {}, opening, added, form.element);
}
