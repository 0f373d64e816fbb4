import { expect } from "@playwright/test";
import { click, editor, fillSum, goTo, holds, open, pane, retype, setOption, tab, test } from "./support.js";

const saved = (page) => page.waitForResponse("**/api/save-draft?*");

test("a draft survives a reload at once, and a restart", async ({ page, gridlab }) => {
  await open(page, "meteor");
  await retype(editor(page), "# 첫째");
  await page.reload();
  await holds(editor(page), "# 첫째");
  await retype(editor(page), "# second");
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);

  await gridlab.stop();
  await click(page, "Judge");
  await expect(page.getByRole("alert")).toContainText("Run `gridlab serve` again");
  await gridlab.start();
  await page.goto(gridlab.address);
  await open(page, "meteor");
  await holds(editor(page), "# second");
});

test("of two tabs' drafts, the one that is replaced is kept", async ({ page, context, gridlab }) => {
  const other = await context.newPage();
  await other.goto(gridlab.address);
  for (const each of [page, other]) await open(each, "meteor");
  await Promise.all([saved(page), retype(editor(page), "# one")]);
  await Promise.all([saved(other), retype(editor(other), "# other")]);
  await tab(other, "Submissions");
  await other.getByRole("link", { name: "Draft" }).click();
  await click(other, "Put it in the editor");
  await holds(editor(other), "# one");
});

test("a form, an input and the options outlive a reload, Back and the other language", async ({ page }) => {
  await fillSum(page, { statement: "$x$" });
  await click(page, "Add a sample");
  await page.getByLabel("Sample input 2").fill("1\n9");
  await page.getByLabel("Copy the problem's whole page").fill("half");
  await goTo(page, "Problems");
  await page.goBack();
  await expect(page.getByLabel("Title")).toHaveValue("Sum");
  await click(page, "한국어");
  await expect(page.getByLabel("예제 입력 2")).toHaveValue("1\n9");
  await expect(page.getByLabel("문제 페이지 전체")).toHaveValue("half");
  await page.getByLabel("예제 출력 2").fill("9");
  await click(page, "English");
  await click(page, "Make the problem");
  await expect(pane(page).locator(".sample")).toHaveCount(2);

  const input = page.getByRole("textbox", { name: "Input", exact: true });
  await tab(page, "Input");
  await input.fill("1\n4");
  await setOption(page, "Another time limit", "9");
  await expect(page.getByLabel("Another time limit")).toBeHidden();
  await expect(page.locator("summary", { hasText: "Options" })).toBeFocused();
  await page.reload();
  await expect(input).toHaveValue("1\n4");
  await expect(page.getByLabel("Another time limit")).toHaveValue("9");
  await click(page, "Sample 2");
  await expect(input).toHaveValue("1\n9\n");
  await click(page, "My input");
  await expect(input).toHaveValue("1\n4");
  await goTo(page, "New problem");
  await expect(page.getByLabel("Title")).toHaveValue("");
});

test("a file is opened in its own language and encoding", async ({ page, gridlab }) => {
  await open(page, "meteor");
  const inCp949 = Buffer.from("2f2f20c7d1b1db20c1d6bcae0d0a", "hex");
  await page.locator("[type=file]").setInputFiles(gridlab.write("a.cpp", inCp949));
  await holds(editor(page), "// 한글 주석\n");
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("cpp");
});
