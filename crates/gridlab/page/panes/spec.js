// Edits the spec, which is checked against the samples and the kept cases as it is typed.

import { call } from "../api.js";
import { box, button, element, fault, fill, latestOnly, panel, paragraph } from "../dom.js";
import { perform } from "../jobs.js";
import { refusal } from "../parts/conflicts.js";
import { specFields } from "../parts/fields.js";
import { PartForm } from "../parts/form.js";
import { say } from "../words.js";

/** @import { Desk } from "../views/problem.js" */

/** @param {Desk} desk */
export function specPane(desk) {
  const { state } = desk;
  const fields = specFields();
  const form = new PartForm(desk, "spec", null, fields);
  const [advice, example, status] = [element("div"), element("div"), element("div", { role: "status" })];
  fields.element.append(status);
  let [seed, isStale] = [1, true];

  const check = latestOnly(async () => {
    const { text } = fields.read();
    if (!root.checkVisibility()) return;
    const [verdict, input] = await checked(text);
    if (text !== fields.read().text) return;
    fill(status, ...verdict);
    fill(example, input);
  });

  /** @type {(text: string) => Promise<[HTMLElement[], HTMLElement?]>} */
  async function checked(text) {
    if (!text.trim()) return [[howTo()]];
    const found = await call("check-spec", { problem: state.key, text, seed }).catch(fault);
    if (found instanceof HTMLElement) return [[found]];
    if (found.conflicts.length > 0) {
      return [[refusal(desk, found.conflicts, (removals) => form.save(removals))]];
    }
    const fits =
      found.samples === 0
        ? say(
            "It can be read. There is no sample to check it against.",
            "문법은 맞습니다. 대조해 볼 예제는 없습니다.",
          )
        : say(`Every sample fits (${found.samples}).`, `예제 ${found.samples}개가 모두 맞습니다.`);
    const none = say(
      "None was found. Look for constraints that rule each other out.",
      "입력을 만들지 못했습니다. 서로 모순되는 조건이 없는지 살펴보세요.",
    );
    const allowed = panel(say("An input that it allows", "이 명세로 만든 입력"), found.input ?? none);
    allowed.append(another);
    return [[paragraph(fits, "good"), ...found.warnings.map((own) => paragraph(own, "hint code"))], allowed];
  }
  const another = button(
    say("Another input", "다른 입력"),
    () => {
      seed += 1;
      check();
    },
    "quiet",
  );

  /** One that nobody wrote follows the samples and the statement, and may take a while to learn. */
  const load = latestOnly(async () => {
    if (!root.checkVisibility()) return;
    if (isStale && !form.part && !state.hasNothing) {
      isStale = false;
      const inForce = await perform("spec", { problem: state.key }).catch(
        (error) => void form.tell(fault(error)),
      );
      isStale ||= !inForce;
      form.blank = { text: inForce?.text ?? "" };
      fill(advice, paragraph(inForce?.advice.join(" ") ?? "", "faint"));
    }
    form.refresh();
  });

  const opening = say(
    "With the statement's bounds here, and a reference, your program is tested on the largest inputs too. Judge saves what you have typed.",
    "여기에 지문의 제한을 적고 정답 코드가 있으면, 가장 큰 입력으로도 채점합니다. 채점하면 적은 내용이 저장됩니다.",
  );
  const root = box("spec", paragraph(opening), advice, form.element, example);
  form.onChange = check;
  form.onRefused = () => void fill(status);
  state.watch(() => {
    [isStale, advice.hidden] = [true, !!form.part];
    form.refresh();
    load();
  });
  return { element: root, onShow: load };
}

const howTo = () =>
  paragraph(
    say(
      "Write the input's lines, a blank line, and then the statement's bounds, as in the example.",
      "예시처럼 입력의 각 줄을 적고, 한 줄을 비운 뒤 지문의 제한을 적으세요.",
    ),
    "faint",
  );
