// Takes a statement that is pasted, or a page that was saved.

import { call } from "./api.js";
import { bring } from "./bringing.js";
import { element, field, once, textArea } from "./dom.js";
import { Slot } from "./typed.js";
import { say } from "./words.js";

/**
 * Without `problem`, it makes one.
 * @type {(problem: string | undefined, onKept: (key: string) => unknown) => HTMLElement}
 */
export function pasteForm(problem, onKept) {
  /** What the browser copied beside the plain text keeps the powers, which that has lost.
   * @type {Slot<{ text: string, copied: { plain: string, html: string } }>} */
  const typed = new Slot(problem ?? "", "paste");
  let copied = typed.read()?.copied ?? { plain: "", html: "" };
  const text = textArea({ rows: 5, wrap: "soft", required: true, value: typed.read()?.text ?? "" });
  const file = element("input", { type: "file", accept: ".html,.htm,.md,.txt" });
  const outcome = element("div", { role: "status" });

  const send = once(
    /** @param {string} statement */ (statement) =>
      bring(
        (is_another) => call("paste", { problem, text: statement, is_another }),
        outcome,
        (key) => {
          typed.clear();
          text.value = "";
          return onKept(key);
        },
      ),
  );
  text.onpaste = ({ clipboardData }) => {
    const html = clipboardData?.getData("text/html") ?? "";
    const plain = (clipboardData?.getData("text/plain") ?? "").replaceAll("\r\n", "\n");
    copied = { plain, html: /<h[1-6]/.test(html) ? html : "" };
  };
  text.oninput = () => typed.write({ text: text.value, copied });
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (chosen) await send(await chosen.text());
    file.value = "";
  };
  const form = element(
    "form",
    {},
    field(
      say("Copy the problem's whole page, and paste it here", "문제 페이지 전체를 복사해서 붙여 넣으세요"),
      text,
    ),
    field(say("Or choose the page that you saved", "또는 저장한 페이지를 고르세요"), file),
    element("button", { className: "primary" }, say("Read the statement", "지문 읽기")),
    outcome,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    send((text.value === copied.plain && copied.html) || text.value);
  };
  return form;
}
