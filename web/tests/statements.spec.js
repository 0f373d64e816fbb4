import { expect } from "@playwright/test";
import { click, fillSum, goTo, holds, judge, pane, tab, test } from "./support.js";

const STATEMENT = `Doubles
Time limit: 1 second
Input
The only line contains N (1 ≤ N ≤ 500).
Sample Input 1
4
Sample Output 1
8`;

const FUNCTION = `# K-th

## 제한사항

- k는 0 이상 1 이하입니다.
- a는 vector<int> 형이고, \\(k_1\\)은 쓰지 않습니다.

## 입출력 예

| a | k | result |
|---|---|---|
| [3, 1] | 1 | 3 |`;

async function paste(page, text) {
  await goTo(page, "New problem");
  await page.getByLabel("Copy the problem's whole page").fill(text);
  await click(page, "Read the statement");
}

test("a pasted statement makes a problem, with each bound under its sentence", { tag: "@editor" }, async ({
  page,
}) => {
  await paste(page, "Only a title");
  await expect(page.locator("main")).toContainText("no samples");
  await paste(page, STATEMENT);
  await expect(pane(page)).toContainText("The only line contains");
  await expect(pane(page).locator("pre")).toHaveText(["4", "8"]);
  await expect(page.getByRole("button", { name: "Run on sample 1" })).toBeVisible();
  await judge(page, "n = int(input())\nprint(2 * n // (n < 500))", "RE");
  await tab(page, "Spec");
  await holds(
    page.getByRole("textbox", { name: "input.spec" }),
    /# The only line contains N .*\n1 <= N <= 500/,
  );
  await expect(pane(page).locator(".cm-lineNumbers, .plain .lines")).toBeVisible();

  await paste(page, STATEMENT.replace("1 second", "4 seconds"));
  await click(page, "Replace it with this");
  await expect(page.locator(".heading")).toHaveText("Doublesdoubles · 4 s · 256 MiB");
});

test("a function is judged, run and given a case by its values", async ({ page }) => {
  await paste(page, FUNCTION);
  await expect(pane(page)).toContainText("vector<int> 형이고");
  await expect(pane(page).locator("math msub")).toBeVisible();
  await judge(page, "def solution(a, k):\n    return a[k]", "WA");
  await expect(pane(page)).toContainText("solution([3, 1], 1)");
  await tab(page, "Input");
  await page.getByRole("textbox", { name: "Input", exact: true }).fill("[5, 9], 0");
  await page.getByLabel("Its answer").fill("5");
  await click(page, "Run on this");
  await expect(pane(page)).toContainText("the same as the answer");
  await click(page, "Keep as a case");
  await expect(pane(page)).toContainText("Kept.");
  await tab(page, "Spec");
  await expect(pane(page)).toContainText("Every sample fits (1)");
});

test("maths and signs are drawn as they were meant, in the preview too", { tag: "@firefox" }, async ({
  page,
}) => {
  const statement = String.raw`$1 \quad 2$, $N\ M$, $1~2$, \(x^2\), $$$y_1$$$, vector<int> v, a<b and b>c, $5 or $6.`;
  await fillSum(page, { statement });
  for (const place of [page.getByRole("region", { name: "Preview" }), pane(page)]) {
    await expect(place.locator("math")).toHaveCount(5);
    await expect(place.locator("math msup, math msub")).toHaveCount(2);
    await expect(place).toContainText("vector<int> v, a<b and b>c, $5 or $6.");
    await expect(place).not.toContainText("nbsp");
    const [one, two] = await place
      .locator("mn")
      .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().x));
    expect(two - one).toBeGreaterThan(20);
    if (page.url().endsWith("/new")) await click(page, "Make the problem");
  }
});
