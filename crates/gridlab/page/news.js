// Asks the server what goes on, and tells whoever shows a part of that.

import { call } from "./api.js";

/** @import { Arrival, News, RunningJob } from "./types" */

const [BUSY_MS, IDLE_MS] = [200, 1000];

const events = new EventTarget();
/** @type {News} */
let latest = { jobs: [], ended: {}, arrivals: [] };
let [seen, timer, asking] = [0, 0, Promise.resolve()];

/** @returns {RunningJob[]} */
export const runningJobs = () => latest.jobs;

/** @returns {Arrival[]} those of the last answer */
export const newArrivals = () => latest.arrivals;

/**
 * @param {("news" | "arrival" | "judge" | "change" | "sync")[]} kinds a route stands for the end of its job
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onNews(kinds, listener, signal) {
  for (const kind of kinds) events.addEventListener(kind, listener, { signal });
}

/** @param {number} arrivals how many had come before the page was opened */
export function watchNews(arrivals) {
  seen = arrivals;
  return askForNews();
}

/** Questions take turns, so that no answer is older than the one before it. */
export function askForNews() {
  asking = asking.then(async () => {
    clearTimeout(timer);
    const { ended } = latest;
    // If the server has gone, the next thing that the user does says so.
    latest = await call("news", { seen }).catch(() => ({ jobs: [], ended, arrivals: [] }));
    seen += latest.arrivals.length;
    timer = setTimeout(askForNews, latest.jobs.length > 0 ? BUSY_MS : IDLE_MS);
    const routes = Object.keys(latest.ended).filter((route) => latest.ended[route] !== ended[route]);
    const kinds = ["news", ...routes, ...(latest.arrivals.length > 0 ? ["arrival"] : [])];
    for (const kind of kinds) events.dispatchEvent(new Event(kind));
  });
  return asking;
}
