// Shows a statement that the server has drawn and sanitised.

import { objectUrl } from "./api.js";
import { box } from "./dom.js";

/** @param {string} html */
export function drawnStatement(html) {
  // In a template, a picture is not asked for without the token.
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const figure of content.querySelectorAll("img")) {
    const address = figure.getAttribute("src");
    figure.removeAttribute("src");
    if (!address) continue;
    // One that is missing keeps its alternative text.
    objectUrl(address).then(
      (src) => Object.assign(figure, { src, onload: () => URL.revokeObjectURL(src) }),
      () => {},
    );
  }
  return box("statement", content);
}
