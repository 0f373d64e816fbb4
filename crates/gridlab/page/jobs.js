// Starts the server's jobs, and waits for their results. The server has all their state.

import { call, startJob } from "./api.js";
import { askForNews, runningJobs } from "./news.js";
import { Slot } from "./typed.js";

/** @import { Jobs } from "./types" */

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [15, 150];

/**
 * If the server has gone, the job says so itself.
 * @param {number} job
 */
export const cancel = (job) => call("cancel", { job }).catch(() => {});

/**
 * @param {number} job
 * @param {() => boolean} isWanted
 * @param {(preview: string) => void} onPreview
 * @returns {Promise<unknown>} null if it was cancelled, or is no longer wanted
 */
async function resultOf(job, isWanted = () => true, onPreview = () => {}) {
  askForNews();
  for (let [pause, shown] = [FIRST_PAUSE_MS, ""]; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const state = await call("job", { job });
    if (!isWanted()) return null;
    if (state.preview === undefined) {
      await askForNews();
      if (state.error !== undefined) throw new Error(state.error);
      return state.done ?? null;
    }
    if (state.preview !== shown) onPreview(state.preview);
    shown = state.preview;
  }
}

/**
 * @template {keyof Jobs} Route
 * @param {Route} route
 * @param {Jobs[Route][0]} asked
 * @returns {Promise<Jobs[Route][1] | null>} null if it was cancelled
 */
export async function perform(route, asked) {
  return /** @type {Jobs[Route][1] | null} */ (await resultOf(await startJob(route, asked)));
}

/**
 * @template Result
 * @typedef {object} Follower
 * @property {() => void} onStart
 * @property {(preview: string) => void} [onPreview]
 * @property {(result: Result | null) => unknown} onEnd with null if it was cancelled
 * @property {(error: unknown) => void} onFault
 */

/**
 * The latest job of one kind on one problem. A view that comes back to it gets its result.
 * @template {keyof Jobs} Route
 */
export class Task {
  #route;
  #problem;
  #signal;
  #follower;
  /** The job whose result has not been shown. @type {Slot<number>} */
  #awaited;
  #turn = 0;

  /**
   * @param {Route} route
   * @param {string} problem its key, or nothing
   * @param {AbortSignal} signal
   * @param {Follower<Jobs[Route][1]>} follower
   */
  constructor(route, problem, signal, follower) {
    this.#route = route;
    this.#problem = problem;
    this.#signal = signal;
    this.#follower = follower;
    this.#awaited = new Slot(problem, `job:${route}`);
  }

  /**
   * @param {boolean} isShared whether one that another tab started will do
   * @returns {boolean} whether there is one
   */
  resume(isShared = false) {
    const running = runningJobs().findLast(
      ({ route, problem }) => isShared && route === this.#route && (problem ?? "") === this.#problem,
    );
    const job = running?.id ?? this.#awaited.read();
    if (job !== null) this.#follow(Promise.resolve(job));
    return job !== null;
  }

  /**
   * Cancels the one before it, whose result is then no longer wanted.
   * @param {Jobs[Route][0]} asked
   */
  start(asked) {
    this.stop();
    this.#follow(startJob(this.#route, asked));
  }

  stop() {
    const earlier = this.#awaited.read();
    if (earlier !== null) cancel(earlier);
    this.#awaited.clear();
    this.#turn += 1;
  }

  /** @param {Promise<number>} started */
  async #follow(started) {
    const turn = ++this.#turn;
    const isWanted = () => turn === this.#turn && !this.#signal.aborted;
    this.#follower.onStart();
    try {
      const job = await started;
      if (turn !== this.#turn) return void cancel(job);
      this.#awaited.write(job);
      const result = await resultOf(job, isWanted, this.#follower.onPreview);
      if (isWanted()) await this.#follower.onEnd(/** @type {Jobs[Route][1] | null} */ (result));
    } catch (error) {
      if (isWanted()) this.#follower.onFault(error);
    }
    if (isWanted()) this.#awaited.clear();
  }
}
