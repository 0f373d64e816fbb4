// Finds a problem, or brings more.

import { call } from "../api.js";
import { box, button, element, fault, fill, latestOnly, paragraph, problemLink } from "../dom.js";
import { Task } from "../jobs.js";
import { onNews } from "../news.js";
import { say, standingName } from "../words.js";
import { deletedList } from "./deleted.js";

/** @import { Heading, Session, Standing } from "../types" */

/** @type {(session: Session, query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>} */
export async function problemsView(session, query, signal) {
  const placeholder = say("Search by number, title or address", "번호, 제목, 주소로 검색");
  const words = element("input", {
    type: "search",
    placeholder,
    ariaLabel: placeholder,
    autofocus: true,
    value: query.get("words") ?? "",
  });
  const only = element(
    "select",
    { ariaLabel: say("Show", "보기") },
    new Option(say("All", "전체"), ""),
    new Option(say("Accepted", "맞은 문제"), "accepted"),
    new Option(say("Unfinished", "풀고 있는 문제"), "unfinished"),
  );
  only.value = query.get("only") ?? "";
  const [list, remark] = [element("ul", { className: "rows" }), element("span", { role: "status" })];
  const more = button(say("Show more", "더 보기"), () => refresh(list.childElementCount));
  let latest = 0;

  async function search(skip = 0) {
    const turn = ++latest;
    const found = await call("search", { words: words.value, only: only.value || null, skip });
    if (turn !== latest) return found;
    if (skip === 0) fill(list);
    list.append(...found.problems.map(row));
    const count = found.total.toLocaleString();
    more.hidden = list.childElementCount >= found.total;
    fill(remark, found.total > 0 ? say(`${count} in all`, `모두 ${count}개`) : nothingFound(only.value));
    return found;
  }
  let searching = Promise.resolve();
  function refresh(skip = 0) {
    searching = search(skip).then(
      () => {},
      (error) => void fill(remark, fault(error)),
    );
    return searching;
  }
  onNews(["arrival", "judge", "change", "sync"], () => refresh(), signal);

  const form = element("form", { className: "search" }, words, only);
  // So that going back finds the same search. Browsers limit how often this may be done.
  const remember = () =>
    history.replaceState(null, "", `#/?${new URLSearchParams({ words: words.value, only: only.value })}`);
  // The address changes a moment before the view is left.
  const isHere = () => !signal.aborted && !/^#\/\w/.test(location.hash);
  const rememberSoon = latestOnly(async () => void (isHere() && remember()));
  list.onclick = remember;
  form.oninput = () => {
    refresh();
    rememberSoon();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A search that another has overtaken leaves the list as it was.
    let awaited;
    while (awaited !== searching) {
      awaited = searching;
      await awaited;
    }
    list.querySelector("a")?.click();
  };
  const { has_collection, deleted } = await search();
  const view = box(
    "sheet",
    element("h1", {}, say("Problems", "문제")),
    form,
    list,
    box("more", more, remark),
    waysToBring(session, has_collection, signal),
    deletedList(deleted),
  );
  view.onkeydown = (event) => {
    const stops = [words, ...list.querySelectorAll("a")];
    const [step, at] = [
      { ArrowDown: 1, ArrowUp: -1 }[event.key],
      stops.indexOf(/** @type {HTMLInputElement} */ (event.target)),
    ];
    if (!step || at < 0 || event.isComposing) return;
    event.preventDefault();
    stops[at + step]?.focus();
  };
  return view;
}

/** @param {string} filter */
function nothingFound(filter) {
  return filter
    ? say("None of these yet. Choose All to pick a problem.", "아직 없습니다. '전체'에서 문제를 골라 보세요.")
    : say(
        "No problem has that in its number or title. Bring it in one of the ways below.",
        "번호나 제목이 맞는 문제가 없습니다. 아래 방법으로 문제를 가져오세요.",
      );
}

/** @param {Heading & { standing: Standing | null }} problem */
function row({ key, name, title, group, holdings, standing }) {
  const held = [
    holdings.samples && say("samples", "예제"),
    holdings.reference && say("reference", "정답 코드"),
    holdings.limit_cases && say("limit cases", "경계 케이스"),
  ];
  return element(
    "li",
    {},
    element(
      "a",
      { href: problemLink(key) },
      element("span", { className: "name" }, name),
      element("span", { className: "title" }, title ?? name, group && element("small", {}, ` ${group}`)),
      standing && element("span", { className: `badge ${standing}` }, standingName(standing)),
      element("small", {}, held.filter(Boolean).join(" · ")),
    ),
  );
}

/** @type {(session: Session, hasCollection: boolean, signal: AbortSignal) => HTMLElement} */
function waysToBring({ companion }, hasCollection, signal) {
  const outcome = element("div", { role: "status" });
  let isSyncing = false;
  /** @param {Node[]} content */
  function end(...content) {
    isSyncing = false;
    sync.ariaDisabled = null;
    fill(outcome, ...content);
  }
  const cancelled = say("Cancelled. The collection is as it was.", "취소했습니다. 문제 모음은 그대로입니다.");
  const task = new Task("sync", "", signal, {
    onStart() {
      isSyncing = true;
      sync.ariaDisabled = "true";
      fill(outcome);
    },
    onEnd: (lines) =>
      end(...(lines?.map((line) => say(...line)) ?? [cancelled]).map((line) => paragraph(line))),
    onFault: (error) => end(fault(error)),
  });
  const sync = button(
    hasCollection
      ? say("Update the collection", "문제 모음 갱신")
      : say("Get the collection", "문제 모음 받기"),
    () => isSyncing || task.start({}),
    hasCollection ? "" : "primary",
  );
  task.resume(true);
  /** @type {(title: string, text: string, ...rest: Node[]) => HTMLElement} */
  const card = (title, text, ...rest) =>
    element("section", {}, element("h2", {}, title), paragraph(text), ...rest);
  return box(
    "cards",
    card(
      say("A collection", "문제 모음"),
      say(
        "testcase-ac has thousands of Baekjoon's problems. Judging one runs the collection's programs on this computer.",
        "testcase-ac에는 백준 문제 수천 개가 있습니다. 채점할 때 문제 모음에 든 프로그램이 이 컴퓨터에서 실행됩니다.",
      ),
      sync,
      outcome,
    ),
    card(
      say("Your own", "직접 만들기"),
      say("A title and one sample are enough to start.", "제목과 예제 하나만 있으면 시작할 수 있습니다."),
      element("a", { href: "#/new", className: "button" }, say("Paste samples", "예제 붙여 넣기")),
    ),
    card(
      "Competitive Companion",
      say(
        "Click this browser extension on any judge's page, and the problem opens here.",
        "다른 채점 사이트에서 이 브라우저 확장 프로그램을 누르면 문제가 여기에 열립니다.",
      ),
      paragraph(say(...companion.notice), companion.port === null ? "hint" : "faint"),
    ),
  );
}
