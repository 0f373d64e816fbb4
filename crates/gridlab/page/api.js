// Talks to the server. Every failure becomes an error that says what to do.

import { authorization } from "./token.js";
import { language, say } from "./words.js";

/** @import { Calls, Jobs } from "./types" */

/** A browser finishes a request of up to 64 KiB even though its page is closed. */
const MAX_KEPT_ALIVE = 16_000;

/** @type {(route: string, body: string | Blob, query?: Record<string, string>) => Promise<Response>} */
function post(route, body, query = {}) {
  const address = `/api/${route}?${new URLSearchParams({ ...query, lang: language() })}`;
  const keepalive = route === "save-draft" && typeof body === "string" && body.length < MAX_KEPT_ALIVE;
  return request(address, { method: "POST", body, keepalive });
}

/** @type {(address: string, options?: RequestInit) => Promise<Response>} */
async function request(address, options) {
  const headers = { "content-type": "application/json", authorization: authorization() };
  const response = await fetch(address, { ...options, headers }).catch(unreachable);
  if (response.ok) return response;
  if (response.status === 401) {
    throw new Error(
      say(
        "Open the whole address that `gridlab serve` printed. It is new each time.",
        "`gridlab serve` 명령이 출력한 주소 전체를 여세요. 주소는 실행할 때마다 바뀝니다.",
      ),
    );
  }
  if (response.status === 413) {
    throw new Error(
      say(
        "That is over 16 MiB, which is too large for the page.",
        "16 MiB가 넘어서 페이지에서는 쓸 수 없습니다.",
      ),
    );
  }
  const text = await response.text();
  throw new Error(text.startsWith("{") ? JSON.parse(text).error : text || response.statusText);
}

/** @returns {never} */
function unreachable() {
  throw new Error(
    say(
      "gridlab has stopped. Run `gridlab serve` again, and open the address that it prints.",
      "gridlab이 종료되었습니다. `gridlab serve` 명령을 다시 실행하고 새 주소를 여세요.",
    ),
  );
}

/**
 * @template {keyof Calls} Route
 * @param {Route} route
 * @param {Calls[Route][0]} asked
 * @returns {Promise<Calls[Route][1]>}
 */
export async function call(route, asked) {
  return (await post(route, JSON.stringify(asked))).json();
}

/**
 * A picture or a link cannot send the token, so its content is fetched first. Revoke the result after use.
 * @param {string} address
 */
export async function objectUrl(address) {
  return URL.createObjectURL(await (await request(address)).blob());
}

/**
 * The server knows the encodings in which people save their files.
 * @param {File} file
 * @returns {Promise<{ source: string, runtime: string | null }>}
 */
export async function decode(file) {
  return (await post("decode", file, { name: file.name })).json();
}

/**
 * @template {keyof Jobs} Route
 * @param {Route} route
 * @param {Jobs[Route][0]} asked
 * @returns {Promise<number>} the job's number
 */
export async function startJob(route, asked) {
  return (await (await post(route, JSON.stringify(asked))).json()).job;
}
