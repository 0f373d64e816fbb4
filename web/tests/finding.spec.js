import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { click, editor, goTo, open, pane, retype, test, work } from "./support.js";

const ADDRESS = "https://www.acmicpc.net/problem/1234";

function makeOrigin(gridlab) {
  gridlab.write("origin/testcase/boj/1234/metadata.yaml", `title: 숫자의 합\nexternalLink: ${ADDRESS}`);
  for (const words of ["init -q", "add -A", "-c user.name=a -c user.email=a@b commit -qm a"]) {
    execFileSync("git", words.split(" "), { cwd: join(gridlab.folder, "origin") });
  }
}

test("a collection is synced from an empty start, and its problem links to its judge", async ({
  page,
  gridlab,
}) => {
  await click(page, "Get the collection");
  await expect(page.getByRole("alert")).toContainText("Check the address and your connection");
  makeOrigin(gridlab);
  await click(page, "Get the collection");
  await expect(page.getByText("got 1 problem")).toBeVisible();
  await open(page, "숫자");
  await expect(page.getByRole("link", { name: "Read it on acmicpc.net" })).toHaveAttribute("href", ADDRESS);

  await expect(pane(page)).toContainText("nothing to judge by yet");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await retype(editor(page), "print(3)");
  await click(page, "Judge");
  await expect(pane(page)).toContainText(/Not judged.*nothing to judge by yet/);
  await page.getByRole("tab", { name: "Input" }).click();
  await page.getByRole("textbox", { name: "Input" }).fill("1 2");
  await page.getByLabel("Its answer").fill("3");
  await click(page, "Keep as a case");
  await expect(pane(page)).toContainText("Kept.");
  await page.getByRole("tab", { name: "Problem" }).click();
  await expect(pane(page)).toContainText("Kept case 1");
  await expect(pane(page)).not.toContainText("no samples");
  await page.getByRole("tab", { name: "Edit" }).click();
  await pane(page).getByText("Add a sample").click();
  await page.getByLabel("Input of the new sample").fill("0 3");
  await page.getByLabel("Output of the new sample").fill("3");
  await click(page, "Add");
  await click(page, "Judge");
  await expect(pane(page)).toContainText("Passed 2 cases");
  await expect(page.locator(".changes li")).toHaveCount(2);
  expect(gridlab.run("judge", "1234", gridlab.write("a.py", "print(3)"))).toMatch(/^AC/);
});

test("Enter opens what was typed, however late the searches are answered", async ({ page }) => {
  const [words, held] = [page.getByRole("searchbox"), []];
  await expect(words).toBeVisible();
  await page.route("**/api/search?*", (route) => held.push(route));
  await page.getByRole("navigation").getByRole("link", { name: "Problems" }).click();
  await words.fill("mete");
  await words.press("Enter");
  await words.fill("meteor");
  await expect
    .poll(() => held.map((route) => route.request().postDataJSON().words))
    .toEqual(["mete", "meteor"]);
  for (const route of held) await Promise.all([page.waitForEvent("requestfinished"), route.continue()]);
  await expect(page).toHaveTitle(/Meteor/);
});

test("a sync outlives a reload and a change of screen, and can be cancelled", async ({ page, gridlab }) => {
  makeOrigin(gridlab);
  // git then sends nothing for as long as the test's folder is there.
  const hook = gridlab.write("hook.sh", 'while [ -f "$0" ]; do sleep 0.1; done');
  gridlab.write("gitconfig", `[uploadpack]\npackObjectsHook = sh ${hook}`);
  await click(page, "Get the collection");
  await expect(work(page, "Getting the collection")).toBeVisible();
  await page.reload();
  await goTo(page, "Submissions");
  await click(page, "Cancel");
  await goTo(page, "Problems");
  await expect(page.getByText("Cancelled. The collection is as it was.")).toBeVisible();
});

test("a problem is found by its number as people write it, and by its address", async ({ page }) => {
  for (const words of ["20125번", "백준 20125", "BOJ20125", "https://www.acmicpc.net/problem/20125"]) {
    await page.getByRole("searchbox").fill("no such");
    await expect(page.locator(".rows a")).toHaveCount(0);
    await page.getByRole("searchbox").fill(words);
    await expect(page.locator(".rows .name")).toHaveText(["cookie"]);
  }
});

test("a problem from Competitive Companion opens by itself, and a contest comes as one notice", async ({
  page,
  gridlab,
}) => {
  const tests = [{ input: "1 2\n", output: "3\n" }];
  await expect(page.getByText("can send problems to port")).toBeVisible();
  await gridlab.send({ name: "Sum", url: "https://example.com/a", timeLimit: 1500, memoryLimit: 64, tests });
  await expect(page.locator(".heading")).toContainText("1.5 s · 64 MiB");
  await retype(editor(page), "print(sum(map(int, input().split())))");
  await click(page, "Run on sample 1");
  await expect(pane(page)).toContainText("the same as the answer");

  for (const name of "ABCDEFGHIJKLM") {
    await gridlab.send({
      name,
      group: "Round 9",
      url: `https://example.com/9/${name}`,
      tests,
      batch: { size: 13 },
    });
  }
  await expect(page.locator(".notice")).toHaveText(["13 problems have arrived: Round 9Close"]);
  await page.getByRole("link", { name: "Round 9" }).click();
  await expect(page.locator(".rows a", { hasText: "Round 9" })).toHaveCount(13);
});

test.describe("in a browser that is set to Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the page is in Korean until another language is chosen", async ({ page }) => {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("문제");
    await click(page, "English");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Problems");
  });
});

test("it works by keyboard, in half a screen, in Korean and in the dark", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 680 });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await click(page, "Light or dark");
  await click(page, "한국어");
  await expect(page.getByPlaceholder("번호, 제목, 주소로 검색")).toBeFocused();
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
