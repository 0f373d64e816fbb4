// Takes a right program as the reference, and lists all that was added to the problem.

import { call } from "../api.js";
import { box, button, element, fault, field, fill, paragraph, textArea } from "../dom.js";
import { runtimePicker } from "../editor.js";
import { say } from "../words.js";

/** @import { Desk } from "../views/problem.js" */

/** @param {Desk} desk */
export function referencePane({ session, problem, activity }) {
  const [source, picker] = [textArea({ rows: 10 }), runtimePicker(session)];
  const [outcome, added] = [element("div", { role: "status" }), element("div")];

  async function keep() {
    fill(outcome);
    try {
      const code = { problem: problem.key, runtime: picker.value, source: source.value };
      const notes = await activity.run(
        "add-reference",
        code,
        say("Trying it on the samples", "예제로 확인하는 중"),
      );
      if (!notes) return;
      const next = say(
        "Kept. Now judge with random inputs, under Options, or give the bounds in the Spec tab.",
        "추가했습니다. 이제 옵션에서 랜덤 입력을 켜고 채점하거나, 입력 명세 탭에 제한을 적어 보세요.",
      );
      fill(outcome, paragraph(next, "good"), ...notes.map((note) => paragraph(note, "faint")));
      await refresh();
    } catch (error) {
      fill(outcome, fault(error));
    }
  }

  /** @param {string} name */
  async function remove(name) {
    if (
      !confirm(say(`Remove ${name}? This cannot be undone.`, `${name} 파일을 지울까요? 되돌릴 수 없습니다.`))
    )
      return;
    await call("remove", { problem: problem.key, name }).then(refresh, (error) => fill(added, fault(error)));
  }

  async function refresh() {
    try {
      const { folder, names } = await call("added", { problem: problem.key });
      const rows = names.map((name) =>
        element(
          "li",
          {},
          element("code", {}, name),
          button(say("Remove", "지우기"), () => remove(name), "quiet"),
        ),
      );
      const none = say(
        "Nothing yet. An input is kept from the Input tab, or from a counterexample.",
        "아직 없습니다. 입력 탭이나 반례에서 케이스를 추가할 수 있습니다.",
      );
      fill(
        added,
        element("ul", { className: "added" }, ...rows),
        paragraph(rows.length ? folder : none, "faint"),
      );
    } catch (error) {
      fill(added, fault(error));
    }
  }

  const form =
    !problem.is_built_in &&
    element(
      "div",
      {},
      paragraph(
        problem.holdings.reference
          ? say(
              "This problem has a reference already, so you need not add one.",
              "이 문제에는 정답 코드가 이미 있어서 추가하지 않아도 됩니다.",
            )
          : say(
              "Paste a program that the judge has accepted, from a blog or a friend. It answers new inputs, so that yours can be tested on more than the samples. It runs on this computer.",
              "블로그나 친구에게서 얻은, 맞았다고 확인된 코드를 붙여 넣으세요. 이 코드로 새 입력의 답을 구해서 예제 밖의 입력으로도 채점합니다. 코드는 이 컴퓨터에서 실행됩니다.",
            ),
      ),
      field(say("A right program", "맞는 프로그램"), source),
      box("actions", picker, button(say("Keep as the reference", "정답 코드로 추가"), keep)),
      outcome,
    );
  return {
    element: element("div", {}, form, element("h3", {}, say("What you have added", "내가 추가한 것")), added),
    refresh,
  };
}
