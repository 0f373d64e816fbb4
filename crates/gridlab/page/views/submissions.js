// Looks back over what was judged.

import { call } from "../api.js";
import { box, button, element, fault, fill, problemLink } from "../dom.js";
import { onNews } from "../news.js";
import { moment, runtimeName, say, usage } from "../words.js";

/** @import { Entry } from "../types" */

/** @param {AbortSignal} signal */
export async function submissionsView(signal) {
  const list = submissionList(null, signal);
  await list.refresh();
  return box("sheet", element("h1", {}, say("Submissions", "제출 기록")), list.element);
}

/**
 * @param {string | null} problem its key, or null for all
 * @param {AbortSignal} signal
 */
export function submissionList(problem, signal) {
  const [list, remark] = [element("ul", { className: "rows" }), element("span")];
  let [oldest, latestTurn] = [0, 0];
  const more = button(say("Show more", "더 보기"), () => load(oldest));
  more.hidden = true;

  /** @param {number | null} before */
  async function load(before) {
    const turn = ++latestTurn;
    try {
      const { entries, has_more } = await call("submissions", { problem, before });
      if (turn !== latestTurn) return;
      if (before === null) fill(list);
      list.append(...entries.map((entry) => row(entry, problem === null)));
      [oldest, more.hidden] = [entries.at(-1)?.id ?? 0, !has_more];
      const none = say(
        "Nothing yet. Write a program for a problem and choose Judge, and it is kept here.",
        "아직 없습니다. 문제에서 코드를 쓰고 '채점'을 누르면 여기에 남습니다.",
      );
      fill(remark, list.childElementCount === 0 && none);
    } catch (error) {
      fill(remark, fault(error));
    }
  }
  const refresh = () => load(null);
  onNews(["judge"], refresh, signal);
  return { element: element("div", {}, list, box("more", more, remark)), refresh };
}

/** @param {Entry} entry */
function badge({ verdict, is_draft, is_lenient, standing }) {
  const plain = /** @param {string} words */ (words) => element("span", { className: "badge" }, words);
  if (verdict === null) return plain(is_draft ? say("Draft", "초안") : say("No verdict", "결과 없음"));
  if (verdict === "AC" && is_lenient) return plain(say("AC, eased rules", "AC, 기준 완화"));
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
