import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { click, editor, open, pane, test } from "./support.js";

test("a collection is synced from an empty start, and its problem links to its judge", async ({
  page,
  gridlab,
}) => {
  await click(page, "Get the collection");
  await expect(page.getByRole("alert")).toContainText("Check the address and your connection");
  const url = "https://www.acmicpc.net/problem/1234";
  gridlab.write("origin/testcase/boj/1234/metadata.yaml", `title: 숫자의 합\nexternalLink: ${url}`);
  for (const words of ["init -q", "add -A", "-c user.name=a -c user.email=a@b commit -qm a"]) {
    execFileSync("git", words.split(" "), { cwd: join(gridlab.folder, "origin") });
  }
  await click(page, "Get the collection");
  await expect(page.getByText("got 1 problem")).toBeVisible();
  await open(page, "숫자");
  await expect(page.getByRole("link", { name: "Read it on acmicpc.net" })).toHaveAttribute("href", url);

  await expect(pane(page)).toContainText("There are no samples here");
  await page.getByRole("tab", { name: "Input" }).click();
  await page.getByRole("textbox", { name: "Input" }).fill("1 2");
  await page.getByLabel("Its answer").fill("3");
  await click(page, "Keep as a case");
  await expect(pane(page)).toContainText("Kept.");
  expect(gridlab.run("judge", "1234", gridlab.write("a.py", "print(3)"))).toMatch(/^AC/);
});

test("a problem from Competitive Companion opens by itself", async ({ page }) => {
  const [, port] = (await page.getByText("can send problems to port").textContent()).match(/(\d+)/);
  const tests = [{ input: "1 2\n", output: "3\n" }];
  const body = JSON.stringify({
    name: "A. Sum",
    url: "https://example.com/a",
    timeLimit: 1500,
    memoryLimit: 64,
    tests,
  });
  await fetch(`http://localhost:${port}/`, {
    method: "POST",
    body,
    headers: { origin: "moz-extension://a" },
  });
  await expect(page.locator(".heading")).toContainText("1.5 s · 64 MiB");
  await editor(page).fill("print(sum(map(int, input().split())))");
  await click(page, "Run on sample 1");
  await expect(pane(page)).toContainText("the same as the answer");
});

test("it works by keyboard, in half a screen, in Korean and in the dark", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 680 });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await click(page, "Light or dark");
  await click(page, "한국어");
  await expect(page.getByPlaceholder("번호나 제목으로 검색")).toBeFocused();
  expect(await background()).not.toBe(light);
  await page.keyboard.type("유성");
  await expect(page.locator(".rows a")).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "내 코드" }).fill("print(0)");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(pane(page).getByRole("heading", { level: 2 })).toHaveText("WA: 틀렸습니다");
  await expect(page.getByRole("button", { name: "채점", exact: true })).toBeInViewport();
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await page.getByRole("tab", { name: "결과" }).press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "문제" })).toBeFocused();
});
