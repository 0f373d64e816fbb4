import { expect } from "@playwright/test";
import { click, editor, judge, makeSum, open, pane, retype, tab, test } from "./support.js";

const TABLE = `n = int(input())
a = list(map(int, input().split()))
dp = [[0] * 2 for _ in range(n)]
for i in range(n):
    dp[i][1] = a[i]
print(dp[n - 1][1])`;

test("one click steps through a counterexample, both ways, with lists as tables", async ({ page }) => {
  await makeSum(page);
  await judge(page, TABLE, "WA");
  await expect(pane(page)).toContainText("This line printed the first wrong word.");
  await click(page, "Step through");
  await expect(pane(page)).toContainText("Line 1 runs next.");
  await expect(page.locator(".blamed")).toHaveText("n = int(input())");

  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  const dp = pane(page).locator(".variables > tr", { hasText: "dp" });
  await expect(dp.locator("tr:not(:first-child) td")).toHaveText(["0", "1", "0", "0", "0", "0"]);
  await expect(dp.locator("mark")).toHaveText("1");
  await click(page, "Back");
  await expect(dp.locator("mark")).toHaveCount(0);
  await expect(page.locator(".blamed")).toContainText("dp[i][1] = a[i]");

  await click(page, "To the wrong output");
  await expect(pane(page)).toContainText("It prints the first wrong word.");
  await click(page, "Next");
  await expect(pane(page)).toContainText("The program ended.");
  await expect(pane(page).locator("section", { hasText: "Output" }).locator("mark")).toHaveText("3");

  await retype(editor(page), `\n${TABLE}`);
  await click(page, "First");
  await expect(pane(page)).toContainText("has been edited");
  await expect(page.locator(".blamed")).toHaveCount(0);
  await retype(editor(page), "x = (");
  await tab(page, "Input");
  await click(page, "Step through");
  await expect(pane(page)).toContainText("CE");
});

test("edges are drawn as a tree, and a picture takes the dark theme's ink", async ({ page, gridlab }) => {
  const folder = "home/problems/roads";
  gridlab.write(`${folder}/metadata.yaml`, "title: Roads");
  gridlab.write(
    `${folder}/input.spec`,
    "N\nrepeat N-1:\n  u v w\n\n2 <= N <= 9\n1 <= u, v <= N\n1 <= w <= 9\ntree u v",
  );
  gridlab.write(`${folder}/sample_1.in`, "3\n1 2 7\n3 1 5\n");
  gridlab.write(`${folder}/sample_1.out`, "12\n");
  await gridlab.stop();
  await gridlab.start();
  await page.goto(gridlab.address);
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "Roads");
  await judge(page, "print(0)", "WA");
  await expect(pane(page).locator(".graph text")).toHaveText(["7", "5", "1", "2", "3"]);

  await open(page, "20125");
  await judge(page, "print(1, 1)", "WA");
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await expect(page.locator("svg.gridlab")).toHaveCSS("fill", ink);
  await expect(page.locator(".picture-paper")).toHaveCSS("fill", "none");
});
