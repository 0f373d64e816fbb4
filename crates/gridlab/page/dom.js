// Builds elements. A string is always text, and never markup.

import { say } from "./words.js";

/** For typing to stop. */
const PAUSE_MS = 120;

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  return Object.assign(fill(document.createElement(tag), ...children), properties);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return parent;
}

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const box = (className, ...children) => element("div", { className }, ...children);

/** @type {(text: string, className?: string) => HTMLParagraphElement} */
export const paragraph = (text, className = "") => element("p", { className }, text);

/**
 * Calls that come while one is under way are dropped, so a double click does its work once. Disabling a
 * button would take its focus away.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} work
 * @returns {(...given: Given) => Promise<void>}
 */
export function once(work) {
  let isBusy = false;
  return async (...given) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await work(...given);
    } finally {
      isBusy = false;
    }
  };
}

/**
 * Calls that come while one is under way become one more after it, so the last to end has the latest state.
 * @param {() => Promise<void>} work
 */
export function latestOnly(work) {
  let isWanted = false;
  const drain = once(async () => {
    while (isWanted) {
      isWanted = false;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (!isWanted) await work();
    }
  });
  return () => {
    isWanted = true;
    drain();
  };
}

/** @type {(label: string, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") =>
  element("button", { type: "button", className, onclick: once(() => onclick()) }, label);

/** @type {(label: string, control: HTMLElement) => HTMLLabelElement} */
export const field = (label, control) =>
  element("label", { className: "field" }, element("span", {}, label), control);

/** @type {(properties: Partial<HTMLTextAreaElement>) => HTMLTextAreaElement} */
export const textArea = (properties) =>
  element("textarea", { spellcheck: false, wrap: "off", ...properties });

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const panel = (title, ...content) =>
  element("section", {}, element("h3", {}, title), element("pre", {}, ...content));

/**
 * Only for what the server has escaped or sanitised.
 * @type {(className: string, innerHTML: string) => HTMLDivElement}
 */
export const markup = (className, innerHTML) => element("div", { className, innerHTML });

/** @param {unknown} error */
export function fault(error) {
  const message = error instanceof Error ? error.message : String(error);
  return element(
    "p",
    { className: "fault", role: "alert" },
    message.replace(/^[a-z](?![^ ]*[-._])/, (first) => first.toUpperCase()),
  );
}

/**
 * A notice above every view, until it is closed or another has the same `id`.
 * @param {string} id
 * @param {Child[]} content
 */
export function notify(id, ...content) {
  const notice = box(
    "notice",
    element("div", {}, ...content),
    button(say("Close", "닫기"), () => notice.remove()),
  );
  dismiss(id);
  notice.id = id;
  document.getElementById("notices")?.append(notice);
}

/** @param {string} id */
export function dismiss(id) {
  document.getElementById(id)?.remove();
}

/** @type {(key: string, submission?: number) => string} */
export const problemLink = (key, submission) =>
  `#/problem?${new URLSearchParams({ key, ...(submission && { submission: `${submission}` }) })}`;
