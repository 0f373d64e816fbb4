// Starts the page, and shows the view that the address names.

import { call } from "./api.js";
import { showArrivals } from "./arrivals.js";
import { box, button, element, fault, fill, notify } from "./dom.js";
import { loadEditor } from "./editor.js";
import { keepFocus } from "./focus.js";
import { watchNews } from "./news.js";
import { keepToken } from "./token.js";
import { newProblemView } from "./views/new-problem.js";
import { problemView } from "./views/problem.js";
import { problemsView } from "./views/problems.js";
import { submissionsView } from "./views/submissions.js";
import { language, say } from "./words.js";
import { workBar } from "./work-bar.js";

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
  const first = /** @type {HTMLElement | null} */ (view.querySelector("[autofocus], [aria-selected=true]"));
  first?.focus();
}

/** @type {(path: string, query: URLSearchParams, session: Session, signal: AbortSignal) => Promise<HTMLElement>} */
async function viewAt(path, query, session, signal) {
  const key = query.get("key") ?? "";
  switch (path) {
    case "/problem":
      return problemView(session, key, Number(query.get("submission")), signal);
    case "/new":
      return newProblemView();
    case "/submissions":
      return submissionsView(signal);
    default:
      return problemsView(session, query, signal);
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
  const root = document.documentElement;
  root.lang = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => /en|ko/.test(code)) ?? "en";
  const session = await call("start", {});
  // A command in English may only lack a locale, and one in Korean was meant.
  root.lang = session.preferences.language ?? (session.language === "ko" ? "ko" : root.lang);
  root.dataset.theme = session.preferences.theme ?? "";
  await loadEditor(session);
  fill(document.body, header(), element("div", { id: "notices", role: "status" }), main, workBar());
  keepFocus();
  showArrivals();
  await watchNews(session.arrivals);
  addEventListener("hashchange", () => showView(session));
  addEventListener("keydown", searchOnSlash);
  await showView(session);
}

start().catch((error) => fill(document.body, box("sheet", fault(error))));
