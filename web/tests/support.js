// Gives each test a server of its own with an empty home, and fails it on any error of the page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../..");
export const GRIDLAB = resolve(ROOT, process.env.GRIDLAB ?? "target/debug/gridlab");

export const RIGHT = "input()\nprint(sum(map(int, input().split())))";

export class Gridlab {
  folder = mkdtempSync(join(tmpdir(), "gridlab-page-"));
  env = {
    ...process.env,
    GRIDLAB_HOME: join(this.folder, "home"),
    GRIDLAB_CACHE: join(this.folder, "cache"),
    GRIDLAB_PROBLEMS: "",
    GRIDLAB_LANG: "en",
    // The default collection is then the folder `origin`, and nothing else can be reached.
    GIT_ALLOW_PROTOCOL: "file",
    GIT_CONFIG_GLOBAL: join(this.folder, "gitconfig"),
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${join(this.folder, "origin")}.insteadOf`,
    GIT_CONFIG_VALUE_0: "https://github.com/testcase-ac/testcase-ac",
  };

  async start() {
    const words = ["serve", "--port", "0", "--companion-port", "0", "--no-open"];
    this.server = spawn(GRIDLAB, words, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    [this.address] = await once(createInterface(this.server.stdout), "line");
  }

  async stop() {
    if (this.server.kill()) await once(this.server, "exit");
  }

  run(...words) {
    return execFileSync(GRIDLAB, words, { env: this.env, cwd: this.folder, encoding: "utf8" });
  }

  async call(route, asked) {
    const [address, headers] = [
      this.address.replace("/?", `/api/${route}?`),
      { "content-type": "application/json" },
    ];
    return (await fetch(address, { method: "POST", headers, body: JSON.stringify(asked) })).json();
  }

  /** As Competitive Companion does. */
  async send(problem) {
    const { companion } = await this.call("start", {});
    const options = {
      method: "POST",
      headers: { origin: "moz-extension://a" },
      body: JSON.stringify(problem),
    };
    await fetch(`http://localhost:${companion.port}/`, options);
  }

  write(name, content) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }
}

export const test = base.extend({
  hasCodeMirror: [true, { option: true }],
  gridlab: [
    async ({ context, page, hasCodeMirror }, use) => {
      const [gridlab, faults] = [new Gridlab(), []];
      context.on("weberror", (error) => faults.push(error.error()));
      context.on(
        "request",
        (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
      );
      context.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
      );
      if (!hasCodeMirror) {
        // As a build with Rust alone answers.
        await context.route("**/api/start?*", async (route) =>
          route.fulfill({ json: { ...(await gridlab.call("start", {})), has_codemirror: false } }),
        );
      }
      await gridlab.start();
      await page.goto(gridlab.address);
      await use(gridlab);
      await page.close();
      await gridlab.stop();
      rmSync(gridlab.folder, { recursive: true });
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const editor = (page) => page.getByRole("textbox", { name: "Your program" });
export const pane = (page) => page.getByRole("tabpanel");
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const type = (page, name, text) => retype(page.getByRole("textbox", { name, exact: true }), text);
export const work = (page, doing) => page.locator(".activity", { hasText: doing });

/** In Firefox, `fill` may leave some of what was in CodeMirror or in a field for a number. */
export async function retype(box, text) {
  await box.press("ControlOrMeta+a");
  await box.press("Backspace");
  await box.page().keyboard.insertText(text);
}

/** For either kind of editor. */
export async function holds(box, text) {
  const read = (own) => {
    const lines = [...own.children].map((line) =>
      line.querySelector(".cm-placeholder") ? "" : line.textContent,
    );
    return own.value ?? lines.join("\n");
  };
  await expect
    .poll(() => box.evaluate(read))
    .toEqual(text instanceof RegExp ? expect.stringMatching(text) : text);
}

export async function goTo(page, name) {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
  // The view that is being left may have the same heading.
  await expect(page.getByRole("main")).not.toHaveAttribute("aria-busy");
}

export async function open(page, words) {
  await goTo(page, "Problems");
  await page.getByRole("searchbox").fill(words);
  await page.keyboard.press("Enter");
  await expect(editor(page)).toBeVisible();
}

/** Adds up a counted list. */
export async function fillSum(page, { title = "Sum", url = "", output = "6", statement = "" } = {}) {
  await goTo(page, "New problem");
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Its address").fill(url);
  await page.getByLabel("Sample input 1").fill("3\n1 2 3");
  await page.getByLabel("Sample output 1").fill(output);
  await page.getByLabel("Statement, in Markdown").fill(statement);
}

export async function makeSum(page, fields) {
  await fillSum(page, fields);
  await click(page, "Make the problem");
  await expect(editor(page)).toBeVisible();
}

export async function setOption(page, label, value) {
  await page.locator("summary", { hasText: "Options" }).click();
  await page.getByLabel(label).fill(value);
  await page.keyboard.press("Escape");
}

export async function judge(page, source, verdict) {
  const earlier = await page.evaluate(() => location.hash);
  await retype(editor(page), source);
  await page.keyboard.press("ControlOrMeta+Enter");
  // The address names a submission once its whole report is shown.
  const isNew = (old) => location.hash !== old && location.hash.includes("submission=");
  await expect.poll(() => page.evaluate(isNew, earlier), { intervals: [50] }).toBe(true);
  await expect(pane(page).getByRole("heading", { level: 2 })).toContainText(verdict);
}
