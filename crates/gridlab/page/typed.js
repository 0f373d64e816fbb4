// Keeps what is typed and not yet sent, so that it outlives a reload, Back and a change of language.

/** For what the browser has no room for. @type {Map<string, string>} */
const overflow = new Map();

/** One value, for this tab alone. @template Value */
export class Slot {
  #name;

  /**
   * @param {string} problem its key, or nothing for a value that is of no problem
   * @param {string} what
   */
  constructor(problem, what) {
    this.#name = `${problem}|${what}`;
  }

  /** @returns {Value | null} */
  read() {
    return JSON.parse(overflow.get(this.#name) ?? sessionStorage.getItem(this.#name) ?? "null");
  }

  /** @param {Value} value */
  write(value) {
    this.clear();
    try {
      sessionStorage.setItem(this.#name, JSON.stringify(value));
    } catch {
      overflow.set(this.#name, JSON.stringify(value));
    }
  }

  clear() {
    overflow.delete(this.#name);
    sessionStorage.removeItem(this.#name);
  }
}

/**
 * So that another problem with this key starts with nothing.
 * @param {string} problem
 */
export function forgetProblem(problem) {
  for (const name of [...Object.keys(sessionStorage), ...overflow.keys()]) {
    if (!name.startsWith(`${problem}|`)) continue;
    overflow.delete(name);
    sessionStorage.removeItem(name);
  }
}

addEventListener("beforeunload", (event) => overflow.size > 0 && event.preventDefault());
