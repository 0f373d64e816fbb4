// Shows the problems that Competitive Companion sends.

import { call } from "./api.js";
import { element, notify, problemLink } from "./dom.js";
import { say } from "./words.js";

const POLL_MS = 1000;

/** @param {number} seen how many had come before the page was opened */
export async function watchArrivals(seen) {
  // If the server has gone, the next thing that the user does says so.
  const arrivals = await call("arrivals", { seen }).catch(() => []);
  for (const [nth, { title, key, remark }] of arrivals.entries()) {
    // Nobody is taken away from what they are writing.
    const opensIt = key !== null && !/^#\/(problem|new)/.test(location.hash);
    if (opensIt) location.hash = problemLink(key);
    if (opensIt && !remark) continue;
    notify(
      `arrival-${key ?? seen + nth}`,
      key
        ? say("A problem has arrived: ", "문제를 받았습니다: ")
        : say("This problem was not kept: ", "가져오지 못한 문제: "),
      key ? element("a", { href: problemLink(key) }, title) : title,
      remark && ` (${remark})`,
    );
  }
  setTimeout(() => watchArrivals(seen + arrivals.length), POLL_MS);
}
