// Shows the problems that Competitive Companion sends, in one notice however many they are.

import { element, notify, problemLink } from "./dom.js";
import { newArrivals, onNews } from "./news.js";
import { say } from "./words.js";

/** @import { Arrival } from "./types" */

const NOTICE = "arrivals";
const MAX_NAMED = 3;

/** @param {string | null} group */
const listLink = (group) => `#/?${new URLSearchParams({ words: group ?? "" })}`;

export function showArrivals() {
  /** Since the notice was last closed. @type {Arrival[]} */
  let told = [];
  onNews(["arrival"], () => {
    if (!document.getElementById(NOTICE)) told = [];
    for (const arrival of newArrivals()) {
      const { key, group, is_alone, remark } = arrival;
      // Nobody is taken away from what they are writing.
      if (key !== null && !/^#\/(problem|new)/.test(location.hash)) {
        location.hash = is_alone ? problemLink(key) : listLink(group);
      }
      const isInView = key !== null && new URLSearchParams(location.hash.split("?")[1]).get("key") === key;
      if (!isInView || remark) told = [...told.filter((old) => !key || old.key !== key), arrival];
    }
    if (told.length > 0) notify(NOTICE, ...summary(told));
  });
}

/** @param {Arrival[]} arrivals */
function summary(arrivals) {
  const kept = arrivals.filter(({ key }) => key !== null);
  const groups = [...new Set(kept.map(({ group }) => group))];
  const group = groups.length === 1 ? groups[0] : null;
  const links =
    kept.length > MAX_NAMED
      ? [element("a", { href: listLink(group) }, group ?? say("Problems", "문제 목록"))]
      : kept.map(({ key, title }) => element("a", { href: problemLink(key ?? "") }, title));
  const opening = say(
    kept.length === 1 ? "A problem has arrived: " : `${kept.length} problems have arrived: `,
    `문제 ${kept.length}개를 받았습니다: `,
  );
  const remarks = arrivals.filter(({ remark }) => remark).slice(-MAX_NAMED);
  return [
    kept.length > 0 && element("div", {}, opening, ...links.flatMap((link, nth) => [nth > 0 && ", ", link])),
    ...remarks.map(({ key, title, remark }) =>
      element("div", {}, key === null && say("Not kept: ", "가져오지 못한 문제: "), `${title} (${remark})`),
    ),
  ];
}
