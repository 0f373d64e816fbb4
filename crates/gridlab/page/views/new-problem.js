// Makes a problem of a pasted statement, or of typed samples.

import { call } from "../api.js";
import { bring } from "../bringing.js";
import { box, button, element, once, paragraph, problemLink } from "../dom.js";
import { caseFields, settingsFields, statementFields } from "../parts/fields.js";
import { pasteForm } from "../paste.js";
import { Slot } from "../typed.js";
import { say } from "../words.js";

/** @import { Content, Fields } from "../types" */

/** @param {string} key */
function open(key) {
  location.hash = problemLink(key);
}

export function newProblemView() {
  const heading = element("h1", {}, say("New problem", "문제 만들기"));
  return box("sheet", heading, pasteForm(undefined, open), typedForm());
}

function typedForm() {
  /** @type {Slot<{ settings: Content, samples: Content[], statement: Content }>} */
  const typed = new Slot("", "new-problem");
  const settings = settingsFields(false);
  const statement = statementFields(
    say("Statement, in Markdown with $maths$ (optional)", "지문(선택, 마크다운과 $수식$ 사용 가능)"),
  );
  /** @type {Fields[]} */
  const samples = [];
  const [pairs, outcome] = [element("div"), element("div", { role: "status" })];
  const read = () => ({
    settings: settings.read(),
    samples: samples.map((sample) => sample.read()),
    statement: statement.read(),
  });

  /** @param {Content} content */
  function addSample(content) {
    const nth = samples.length + 1;
    const sample = caseFields(
      say(`Sample input ${nth}`, `예제 입력 ${nth}`),
      say(`Sample output ${nth}`, `예제 출력 ${nth}`),
    );
    const [input, output] = sample.element.querySelectorAll("textarea");
    const require = () => {
      output.required = nth === 1 || input.value.trim() !== "";
    };
    input.oninput = require;
    sample.write(content);
    require();
    samples.push(sample);
    pairs.append(sample.element);
    return input;
  }
  const earlier = typed.read();
  settings.write(earlier?.settings ?? { seconds: "2", memory_mib: "256" });
  statement.write(earlier?.statement ?? {});
  for (const content of earlier?.samples ?? [{}]) addSample(content);

  /** @param {boolean} is_another */
  function create(is_another) {
    const { settings, samples, statement } = read();
    return call("create", {
      name: settings.title,
      url: settings.url,
      timeLimit: Math.round(Number(settings.seconds) * 1000) || null,
      memoryLimit: Number(settings.memory_mib) || null,
      tests: samples.filter(({ input, output }) => (input + output).trim()),
      statement: statement.text,
      is_another,
    });
  }
  const submit = once(() =>
    bring(create, outcome, (key) => {
      typed.clear();
      open(key);
    }),
  );
  const form = element(
    "form",
    {},
    element("h2", {}, say("Or type it in", "직접 입력하기")),
    paragraph(
      say(
        "Paste its samples. Afterwards you can correct them, and add a right program and its bounds to be tested on more.",
        "예제를 붙여 넣으세요. 나중에 고칠 수 있고, 정답 코드와 입력 제한을 더하면 더 많은 입력으로 채점합니다.",
      ),
      "faint",
    ),
    settings.element,
    pairs,
    box(
      "actions",
      button(say("Add a sample", "예제 추가"), () => addSample({}).focus()),
    ),
    statement.element,
    element("button", { className: "primary" }, say("Make the problem", "문제 만들기")),
    outcome,
  );
  form.oninput = () => {
    typed.write(read());
    // A choice there would send what was typed before.
    outcome.replaceChildren();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return form;
}
