// What is shown is of the program, the problem and the work as they are now.

import { expect } from "@playwright/test";
import {
  click,
  editor,
  goTo,
  holds,
  judge,
  makeSum,
  open,
  pane,
  RIGHT,
  retype,
  setOption,
  tab,
  test,
  type,
  work,
} from "./support.js";

const ENDLESS = "import time\ntime.sleep(600)";
const cancel = (page, doing) => work(page, doing).getByRole("button", { name: "Cancel" }).click();

test("bounds that were typed and not saved are judged by, even after a reload", { tag: "@editor" }, async ({
  page,
  gridlab,
}) => {
  await makeSum(page);
  gridlab.run("add", "sum", "--reference", gridlab.write("right.py", RIGHT));
  await tab(page, "Spec");
  await expect(pane(page)).toContainText("a guess from the samples");
  await type(page, "input.spec", "N\nA[N]\n\n1 <= N <= 3\n1 <= A <= 10^9");
  await page.reload();
  await expect(pane(page).getByText("Not saved yet")).toBeVisible();
  await judge(page, "input()\nprint(sum(map(int, input().split())) % 2**31)", "WA");
  await tab(page, "Spec");
  await expect(pane(page).getByText("Not saved yet")).toBeHidden();
});

test("a judgement outlives a reload, a run and a change of screen, and can be cancelled", {
  tag: "@firefox",
}, async ({ page }) => {
  await makeSum(page);
  await judge(page, RIGHT, "AC");
  await setOption(page, "Another time limit", "600");
  await retype(editor(page), ENDLESS);
  await click(page, "Judge");
  await expect(work(page, "Judging")).toContainText("0/1 sample_1");
  await page.reload();
  await expect(work(page, "Judging")).toContainText("0/1 sample_1");
  await expect(pane(page)).toContainText("Judging…");
  await expect(pane(page)).not.toContainText("AC");

  await click(page, "Run");
  await cancel(page, "Running");
  await expect(pane(page)).toContainText("Cancelled.");
  await goTo(page, "Problems");
  await work(page, "Judging").getByRole("link", { name: "Sum" }).click();
  await expect(pane(page)).toContainText("Judging…");
  await cancel(page, "Judging");
  await expect(pane(page)).toContainText("Cancelled.");
  await expect(page.locator(":focus")).toHaveCount(1);
});

test("a verdict that comes while another screen is open is listed, and is there on return", async ({
  page,
  gridlab,
}) => {
  await makeSum(page);
  await setOption(page, "Another time limit", "600");
  const go = JSON.stringify(`${gridlab.folder}/go`);
  await retype(editor(page), `import os, time\nwhile not os.path.exists(${go}): time.sleep(0.05)\nprint(6)`);
  await click(page, "Judge");
  await expect(work(page, "Judging")).toContainText("sample_1");
  await goTo(page, "Submissions");
  await expect(page.locator(".badge")).toHaveText("No verdict");
  gridlab.write("go", "");
  await expect(page.locator(".badge")).toHaveText("AC, eased rules");

  await open(page, "Sum");
  await expect(pane(page)).toContainText(/Options: Time limit 600 s.*does not mark it as solved.*AC/s);
  await setOption(page, "Another time limit", "");
  await setOption(page, "Allowed error, such as", "0.5");
  await judge(page, "print(6.2)", "AC");
  await expect(pane(page)).toContainText("Options: Allowed error 0.5");
  await goTo(page, "Problems");
  await expect(page.getByRole("link", { name: "Sum" }).locator(".badge")).toHaveText("Tried");
});

test("a result says when it is not of the program in the editor", async ({ page }) => {
  const warning = pane(page).getByText("another program than the one in the editor");
  await makeSum(page);
  await judge(page, "print(7)", "WA");
  await expect(warning).toBeHidden();
  await retype(editor(page), RIGHT);
  await expect(warning).toBeVisible();
  await judge(page, RIGHT, "AC");
  await goTo(page, "Submissions");
  await expect(page.locator(".badge")).toHaveText(["AC", "WA"]);
  await page.getByRole("link", { name: "WA" }).click();
  await expect(pane(page)).toContainText('expected "6", found "7"');
  await expect(warning).toBeVisible();
  await holds(editor(page), RIGHT);
  await click(page, "Put it in the editor");
  await holds(editor(page), "print(7)");
  await expect(warning).toBeHidden();

  await click(page, "Run");
  await expect(pane(page)).toContainText("differs from the answer");
  await retype(editor(page), RIGHT);
  await expect(pane(page).getByText("edited since this run")).toBeVisible();
});

test("a double click on Show more repeats no row", async ({ page, gridlab }) => {
  for (let nth = 0; nth <= 60; nth++) {
    await gridlab.call("save-draft", { problem: "built-in/cookie", runtime: "c", source: `// ${nth}` });
  }
  await goTo(page, "Submissions");
  await page
    .getByRole("button", { name: "Show more" })
    .evaluate((more) => [more.focus(), more.click(), more.click()]);
  await expect(page.getByRole("button", { name: "Show more" })).toBeHidden();
  await expect(page.locator(".rows a")).toHaveCount(60);
  await expect(page.locator("main :focus")).toHaveCount(1);
});
