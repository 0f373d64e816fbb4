import { expect } from "@playwright/test";
import { click, editor, judge, makeSum, open, pane, RIGHT, tab, test } from "./support.js";

const saved = (page) => page.waitForResponse("**/api/save-draft?*");

test("a draft survives a reload at once, and a restart", async ({ page, gridlab }) => {
  await open(page, "meteor");
  await editor(page).fill("# 첫째");
  await page.reload();
  await expect(editor(page)).toHaveText("# 첫째");
  await editor(page).fill("# second");
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);

  await gridlab.stop();
  await click(page, "Judge");
  await expect(page.getByRole("alert")).toContainText("Run `gridlab serve` again");
  await gridlab.start();
  await page.goto(gridlab.address);
  await open(page, "meteor");
  await expect(editor(page)).toHaveText("# second");
});

test("of two tabs' drafts, the one that is replaced is kept", async ({ page, context, gridlab }) => {
  const other = await context.newPage();
  await other.goto(gridlab.address);
  for (const each of [page, other]) await open(each, "meteor");
  await Promise.all([saved(page), editor(page).fill("# one")]);
  await Promise.all([saved(other), editor(other).fill("# other")]);
  await tab(other, "Submissions");
  await other.getByRole("link", { name: "Draft" }).click();
  await click(other, "Put it in the editor");
  await expect(editor(other)).toHaveText("# one");
});

test("an old submission opens with its report and its program", async ({ page }) => {
  await makeSum(page);
  await judge(page, "print(7)", "WA");
  await judge(page, RIGHT, "AC");
  await page.getByRole("link", { name: "Submissions" }).click();
  await expect(page.locator(".badge")).toHaveText(["AC", "WA"]);
  await page.getByRole("link", { name: "WA" }).click();
  await expect(pane(page)).toContainText('expected "6", found "7"');
  await expect(pane(page).locator("pre").last()).toHaveText("print(7)");
  await expect(editor(page)).toContainText("input()");
});

test("a file is opened in its own language and encoding", async ({ page, gridlab }) => {
  await open(page, "meteor");
  const inCp949 = Buffer.from("2f2f20c7d1b1db20c1d6bcae0d0a", "hex");
  await page.locator("[type=file]").setInputFiles(gridlab.write("a.cpp", inCp949));
  await expect(editor(page)).toHaveText("// 한글 주석");
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("cpp");
});
