// Edits the spec, which is checked against the samples as it is typed.

import { Activity } from "../activity.js";
import { call } from "../api.js";
import { box, button, element, fault, field, fill, panel, paragraph, textArea } from "../dom.js";
import { say } from "../words.js";

/** @import { Desk } from "../views/problem.js" */

const PAUSE_MS = 150;
const EXAMPLE = "N M\nA[N]\nrepeat M:\n    u v\n\n1 <= N, M <= 100,000\n1 <= A <= 10^9\n1 <= u, v <= N";

/** @param {Desk} desk */
export function specPane({ problem: { key: problem } }) {
  // Its own, so that opening this tab cancels no judgement.
  const activity = new Activity();
  const text = textArea({ rows: 12, placeholder: EXAMPLE });
  const [advice, example, status] = [element("div"), element("div"), element("div", { role: "status" })];
  const slot = `spec:${problem}`;
  /** The file as it was last seen. @type {string | null} */
  let saved = null;
  let [seed, latest, timer, isLoaded] = [1, 0, 0, false];

  async function check() {
    const turn = ++latest;
    if (!text.value.trim()) {
      fill(
        status,
        paragraph(
          say(
            "Write the input's lines, a blank line, and then the statement's bounds, as in the example.",
            "예시처럼 입력의 각 줄을 적고, 한 줄을 비운 뒤 지문의 제한을 적으세요.",
          ),
          "faint",
        ),
      );
      return;
    }
    try {
      const { samples, warnings, input } = await call("check-spec", { problem, text: text.value, seed });
      if (turn !== latest) return;
      const fits =
        samples === 0
          ? say(
              "It can be read. There is no sample to check it against.",
              "문법은 맞습니다. 대조해 볼 예제는 없습니다.",
            )
          : say(`Every sample fits (${samples}).`, `예제 ${samples}개가 모두 맞습니다.`);
      const state =
        text.value === saved
          ? say("It is saved.", "저장되어 있습니다.")
          : say("It is not saved yet.", "아직 저장하지 않았습니다.");
      fill(
        status,
        paragraph(`${fits} ${state}`, "good"),
        ...warnings.map((warning) => paragraph(warning, "hint code")),
      );
      const none = say(
        "None was found. Look for constraints that rule each other out.",
        "입력을 만들지 못했습니다. 서로 모순되는 조건이 없는지 살펴보세요.",
      );
      fill(example, panel(say("An input that it allows", "이 명세로 만든 입력"), input ?? none));
    } catch (error) {
      if (turn !== latest) return;
      fill(status, fault(error));
      fill(example);
    }
  }

  async function load() {
    try {
      const spec = await activity.run(
        "spec",
        { problem },
        say("Reading the input's format", "입력 형식을 알아내는 중"),
      );
      isLoaded = spec !== null;
      if (!spec) return;
      saved = spec.saved;
      text.value = sessionStorage.getItem(slot) ?? spec.text;
      fill(advice, paragraph(spec.advice.join(" "), "faint"));
      await check();
    } catch (error) {
      fill(status, fault(error));
    }
  }

  async function save() {
    const typed = text.value;
    try {
      await call("save-spec", { problem, text: typed, saved });
      saved = typed;
      sessionStorage.removeItem(slot);
      await check();
    } catch (error) {
      fill(status, fault(error));
    }
  }

  function startAgain() {
    const question = say("Drop the edits that are not saved?", "저장하지 않은 내용을 버릴까요?");
    if (sessionStorage.getItem(slot) !== null && !confirm(question)) return;
    sessionStorage.removeItem(slot);
    load();
  }

  text.oninput = () => {
    sessionStorage.setItem(slot, text.value);
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  };
  const another = () => {
    seed += 1;
    check();
  };
  const root = box(
    "spec",
    paragraph(
      say(
        "With the statement's bounds here, and a reference, your program is tested on the largest inputs too.",
        "여기에 지문의 제한을 적고 정답 코드가 있으면, 가장 큰 입력으로도 채점합니다.",
      ),
    ),
    activity.element,
    advice,
    box("pair", field("input.spec", text), example),
    status,
    box(
      "actions",
      button(say("Save", "저장"), save),
      button(say("Another input", "다른 입력"), another, "quiet"),
      button(say("Start again", "다시 불러오기"), startAgain, "quiet"),
    ),
  );
  return { element: root, loadOnce: () => void (isLoaded || load()) };
}
