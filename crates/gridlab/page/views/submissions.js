// Looks back over what was judged.

import { call } from "../api.js";
import { box, button, element, fault, fill, problemLink } from "../dom.js";
import { moment, runtimeName, say, usage } from "../words.js";

/** @import { Entry } from "../types" */

export async function submissionsView() {
  return box("sheet", element("h1", {}, say("Submissions", "제출 기록")), await submissionList(null));
}

/** @param {string | null} problem its key, or null for all */
export async function submissionList(problem) {
  const [list, footer] = [element("ul", { className: "rows" }), box("more")];
  /** @param {number | null} before */
  async function load(before) {
    const { entries, has_more } = await call("submissions", { problem, before });
    list.append(...entries.map((entry) => row(entry, problem === null)));
    const loadMore = () => load(entries[entries.length - 1].id).catch((error) => fill(footer, fault(error)));
    fill(
      footer,
      has_more && button(say("Show more", "더 보기"), loadMore),
      list.childElementCount === 0 &&
        say(
          "Nothing yet. Write a program for a problem and choose Judge, and it is kept here.",
          "아직 없습니다. 문제에서 코드를 쓰고 '채점'을 누르면 여기에 남습니다.",
        ),
    );
  }
  await load(null);
  return element("div", {}, list, footer);
}

/** @param {Entry} entry */
function badge({ verdict, is_draft, standing }) {
  if (verdict === null) {
    return element(
      "span",
      { className: "badge" },
      is_draft ? say("Draft", "초안") : say("No verdict", "결과 없음"),
    );
  }
  // It lost points, or its answers could not be checked.
  const isPartial = verdict === "AC" && standing === "tried";
  const className = `badge ${standing === "tried" ? "failed" : standing}`;
  return element("span", { className }, isPartial ? say("In part", "일부 통과") : verdict);
}

/** @type {(entry: Entry & { name: string, title: string | null }, namesProblem: boolean) => HTMLElement} */
function row(entry, namesProblem) {
  const facts = [runtimeName(entry.runtime), usage(entry)].filter(Boolean).join(" · ");
  return element(
    "li",
    {},
    element(
      "a",
      { href: problemLink(entry.problem, entry.id) },
      element("span", { className: "name" }, badge(entry)),
      element("span", { className: "title" }, namesProblem ? (entry.title ?? entry.name) : facts),
      element("small", {}, `${namesProblem ? `${facts} · ` : ""}${moment(entry.created_at)}`),
    ),
  );
}
