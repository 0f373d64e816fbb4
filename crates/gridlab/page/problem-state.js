// The open problem. Every pane draws it from here, and changes it through here.

import { call } from "./api.js";
import { button, dismiss, fault, notify } from "./dom.js";
import { perform } from "./jobs.js";
import { onNews } from "./news.js";
import { partName, say } from "./words.js";

/** @import { Conflict, Edit, Kind, Problem } from "./types" */

const NOTICE = "removed";

export class ProblemState {
  /** @type {(() => void)[]} */
  #listeners = [];
  #refreshing = Promise.resolve();
  /** Changes take turns. This resolves after the last one's caller has had its result. @type {Promise<unknown>} */
  settled = Promise.resolve();

  /**
   * @param {Problem} problem
   * @param {AbortSignal} signal
   */
  constructor(problem, signal) {
    this.key = problem.key;
    this.now = problem;
    // It may be changed by another tab, by Competitive Companion, or by hand.
    onNews(["arrival", "change", "sync"], () => this.refresh(), signal);
    addEventListener("focus", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => dismiss(NOTICE));
  }

  /** It grows with every change that is made on the page. */
  get revision() {
    return this.now.changes[0]?.number ?? 0;
  }

  /** Whether it has nothing to judge by yet. */
  get hasNothing() {
    const { holdings, contents } = this.now;
    return contents?.cases.length === 0 && !holdings.samples && !holdings.reference;
  }

  /** @param {Kind} kind */
  parts(kind) {
    return this.now.parts.filter((part) => part.kind === kind);
  }

  /** @param {() => void} listener it is called now, and after each change */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  refresh() {
    this.#refreshing = this.#refreshing.then(async () => {
      // If it has gone, the next thing that the user does says so.
      const fresh = await call("problem", { problem: this.key }).catch(() => this.now);
      if (JSON.stringify(fresh) === JSON.stringify(this.now)) return;
      this.now = fresh;
      for (const listener of this.#listeners) listener();
    });
    return this.#refreshing;
  }

  /**
   * @param {Edit[]} edits
   * @param {number} [submission] one whose failing input is to be kept as a case
   * @returns {Promise<Conflict[]>} none if it was made
   */
  change(edits, submission) {
    const made = this.settled.then(() => this.#make(edits, submission));
    this.settled = made.catch(() => {});
    return made;
  }

  /** @type {(edits: Edit[], submission?: number) => Promise<Conflict[]>} */
  async #make(edits, submission) {
    const conflicts = await perform("change", { problem: this.key, edits, submission });
    if (conflicts === null) {
      throw new Error(say("Cancelled. Nothing was changed.", "취소했습니다. 바뀐 것은 없습니다."));
    }
    await this.refresh();
    const removed = edits.filter(({ content }) => content === null).map(partName);
    if (conflicts.length === 0 && removed.length > 0) {
      const [change, names] = [this.revision, removed.join(", ")];
      notify(
        NOTICE,
        say(`Removed: ${names}`, `지웠습니다: ${names}`),
        button(say("Undo", "되돌리기"), () => this.undo(change), "quiet"),
      );
    }
    return conflicts;
  }

  /** @param {number} change its number */
  async undo(change) {
    dismiss(NOTICE);
    await call("undo", { problem: this.key, change }).catch((error) => notify(NOTICE, fault(error)));
    await this.refresh();
  }
}
