// Keeps a problem's draft on the server, and in this tab until the server has it.

import { call } from "./api.js";
import { dismiss, fault, notify } from "./dom.js";
import { Slot } from "./typed.js";
import { say } from "./words.js";

/** @import { Code } from "./types" */

const PAUSE_MS = 300;

export class Draft {
  #problem;
  /** @type {Slot<{ code: Code, base: number | null }>} */
  #slot;
  /** The revision that the editor's text is an edit of. @type {number | null} */
  #base = null;
  /** @type {Code | null} */
  #unsaved = null;
  #timer = 0;
  /** Saves take turns, so that each knows the last one's revision. */
  #saving = Promise.resolve();

  /** @param {string} problem */
  constructor(problem) {
    this.#problem = problem;
    this.#slot = new Slot(problem, "draft");
  }

  /** @returns {Promise<Code | null>} */
  async load() {
    const left = this.#slot.read();
    if (left === null) return this.newer();
    this.#base = left.base;
    this.edit(left.code);
    return left.code;
  }

  /**
   * What another tab has saved, unless this one has edits of its own.
   * @returns {Promise<Code | null>}
   */
  async newer() {
    const saved = await call("draft", { problem: this.#problem });
    if (saved === null || this.#unsaved || saved.revision <= (this.#base ?? 0)) return null;
    this.#base = saved.revision;
    return saved;
  }

  /** @param {Code} code */
  edit(code) {
    this.#unsaved = code;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#remember();
  }

  /**
   * For a text that is no edit of the draft, which then goes among the submissions.
   * @param {Code} code
   */
  async replace(code) {
    await this.save();
    this.#base = null;
    this.edit(code);
    await this.save();
  }

  save() {
    this.#saving = this.#saving
      .then(() => this.#send())
      .catch((error) => {
        notify(
          "unsaved",
          say(
            "Your last edits are not saved. Copy them before you close this tab.",
            "마지막으로 고친 내용을 저장하지 못했습니다. 탭을 닫기 전에 복사해 두세요.",
          ),
          fault(error),
        );
      });
    return this.#saving;
  }

  async #send() {
    const code = this.#unsaved;
    if (code === null) return;
    const saved = await call("save-draft", { problem: this.#problem, ...code, base: this.#base });
    this.#base = saved.revision;
    if (this.#unsaved === code) this.#unsaved = null;
    this.#remember();
    dismiss("unsaved");
    if (saved.has_displaced) {
      notify(
        "displaced",
        say(
          "The draft that this replaced is kept under Submissions.",
          "이전에 쓰던 코드는 제출 기록에 남겨 두었습니다.",
        ),
      );
    }
  }

  #remember() {
    if (this.#unsaved === null) this.#slot.clear();
    else this.#slot.write({ code: this.#unsaved, base: this.#base });
  }
}
