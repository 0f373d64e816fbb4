import { spawnSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const onPath = (name) => spawnSync("which", [name], { encoding: "utf8" }).stdout.trim();
const executablePath = process.env.CHROMIUM ?? (onPath("chromium-headless-shell") || onPath("chromium"));
const chromium = { launchOptions: { executablePath } };
const firefox = process.env.FIREFOX ?? (onPath("firefox-esr") || onPath("firefox"));
/** Unless all are asked for, the other two projects run only the tests that are tagged for them. */
const only = (tag) => (process.env.ALL_TESTS ? { testIgnore: "grading.spec.js" } : { grep: tag });

if (!firefox) {
  if (process.env.CI === "true") throw new Error("Firefox is not on PATH or in FIREFOX");
  if (!process.env.TEST_WORKER_INDEX) console.warn("skipped: Firefox is not on PATH or in FIREFOX");
}
// A stock Firefox is driven through WebDriver BiDi. Playwright 1.65 sends a command that Firefox 153 lacks.
const inFirefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: firefox },
};

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: "chromium", use: chromium },
    { name: "text-area", use: { ...chromium, hasCodeMirror: false }, ...only(/@editor/) },
    ...(firefox ? [{ name: "firefox", use: inFirefox, ...only(/@firefox/) }] : []),
  ],
});
