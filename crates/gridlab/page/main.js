// Starts the page, and shows the view that the address names.

import { call } from "./api.js";
import { watchArrivals } from "./arrivals.js";
import { box, button, dismiss, element, fault, fill, notify } from "./dom.js";
import { keepToken } from "./token.js";
import { newProblemView } from "./views/new-problem.js";
import { problemView } from "./views/problem.js";
import { problemsView } from "./views/problems.js";
import { submissionsView } from "./views/submissions.js";
import { language, say } from "./words.js";

/** @import { Session } from "./types" */

const main = element("main");
/** Aborted when its view is left. */
let visit = new AbortController();

/** @param {Session} session */
async function showView(session) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.slice(1).split("?");
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${path || "/"}` ? "page" : null;
  }
  main.ariaBusy = "true";
  const view = await viewAt(path, new URLSearchParams(query), session, signal).catch((error) =>
    box("sheet", fault(error), element("a", { href: "#/" }, say("Find a problem", "문제 찾기"))),
  );
  if (signal.aborted) return;
  main.ariaBusy = null;
  fill(main, view);
  document.title = [view.querySelector("h1")?.textContent, "gridlab"].filter(Boolean).join(" · ");
  /** @type {HTMLElement | null} */ (view.querySelector("[autofocus]"))?.focus();
}

/** @type {(path: string, query: URLSearchParams, session: Session, signal: AbortSignal) => Promise<HTMLElement>} */
async function viewAt(path, query, session, signal) {
  const key = query.get("key") ?? "";
  switch (path) {
    case "/problem":
      dismiss(`arrival-${key}`);
      return problemView(session, key, Number(query.get("submission")), signal);
    case "/new":
      return newProblemView();
    case "/submissions":
      return submissionsView();
    default:
      return problemsView(session, query);
  }
}

/** @type {(name: string, value: string) => Promise<unknown>} */
const prefer = (name, value) =>
  call("prefer", { name, value }).catch((error) => notify("unkept", fault(error)));

function header() {
  const root = document.documentElement;
  const switchTheme = () => {
    const isDark = root.dataset.theme
      ? root.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = isDark ? "light" : "dark";
    prefer("theme", root.dataset.theme);
  };
  const switchLanguage = async () => {
    await prefer("language", language() === "ko" ? "en" : "ko");
    location.reload();
  };
  const theme = button("◐", switchTheme, "quiet");
  theme.title = theme.ariaLabel = say("Light or dark", "밝게 또는 어둡게");
  return element(
    "header",
    {},
    element("strong", {}, "gridlab"),
    element(
      "nav",
      {},
      element("a", { href: "#/" }, say("Problems", "문제")),
      element("a", { href: "#/submissions" }, say("Submissions", "제출 기록")),
      element("a", { href: "#/new" }, say("New problem", "문제 만들기")),
    ),
    button(say("한국어", "English"), switchLanguage, "quiet"),
    theme,
  );
}

/** @param {KeyboardEvent} event */
function searchOnSlash(event) {
  const isTyping =
    event.target instanceof Element && event.target.closest("input, textarea, select, .editor");
  if (event.key !== "/" || isTyping) return;
  event.preventDefault();
  const search = /** @type {HTMLElement | null} */ (document.querySelector("[type=search]"));
  if (search) search.focus();
  else location.hash = "#/";
}

async function start() {
  keepToken();
  const session = await call("start", {});
  document.documentElement.lang = session.preferences.language;
  document.documentElement.dataset.theme = session.preferences.theme ?? "";
  fill(document.body, header(), element("div", { id: "notices", role: "status" }), main);
  addEventListener("hashchange", () => showView(session));
  addEventListener("keydown", searchOnSlash);
  if (session.companion.port !== null) watchArrivals(session.arrivals);
  await showView(session);
}

start().catch((error) => fill(document.body, box("sheet", fault(error))));
