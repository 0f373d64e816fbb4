import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { click, editor, judge, makeSum, open, pane, RIGHT, ROOT, tab, test, type } from "./support.js";

test("a counterexample is drawn, run again and kept", async ({ page, gridlab }) => {
  await open(page, "20125");
  await judge(page, readFileSync(join(ROOT, "examples/my_cookie.py"), "utf8"), "WA");
  await expect(pane(page).locator("svg")).toContainText("right arm");
  await expect(pane(page).locator("mark")).toHaveText(["2", "1"]);
  await click(page, "Keep as a case");
  await expect(pane(page)).toContainText("Kept.");
  expect(gridlab.run("add", "cookie")).toContain("added-1.in");
  await click(page, "Run this input");
  await expect(pane(page)).toContainText("differs from the answer on line 2");

  await tab(page, "Edit");
  await pane(page).getByText("added-1", { exact: true }).click();
  await click(page, "Remove");
  await expect(pane(page)).toContainText("Removed added-1");
  expect(gridlab.run("add", "cookie")).toContain("Nothing was added");
});

test("the failing line is marked until the next edit", { tag: "@editor" }, async ({
  page,
  hasCodeMirror,
}) => {
  await makeSum(page);
  await expect(page.locator(".workbench .cm-editor")).toHaveCount(hasCodeMirror ? 1 : 0);
  await judge(page, "a = []\n\nprint(a[1])\n", "RE");
  const mark = page.locator(".blamed");
  await expect(mark).toHaveText("print(a[1])");
  await page.keyboard.type("x");
  await expect(mark).toBeHidden();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test("a guessed input gives a DIFF under the option to find a WA, beside a warning", async ({
  page,
  gridlab,
}) => {
  await makeSum(page);
  gridlab.run("add", "sum", "--reference", gridlab.write("right.py", RIGHT));
  await page.locator("summary", { hasText: "Options" }).click();
  await page.getByLabel("Look for the verdict").selectOption("WA");
  await page.getByLabel("Language", { exact: true }).selectOption("c");
  await judge(
    page,
    '#include <stdio.h>\n#include <stdlib.h>\nint main() { puts("6"); system("exit"); }',
    "DIFF",
  );
  await expect(pane(page)).toContainText("Options: Look for WA");
  await expect(pane(page).locator(".warning")).toContainText("main.c:3");
});

test("a reference and a spec lead from an AC on the samples to a huge counterexample", async ({
  page,
  browserName,
}) => {
  const failsAtTheLimit = "n = int(input())\nprint(sum(map(int, input().split())) * (n < 50000))";
  await makeSum(page);
  await judge(page, failsAtTheLimit, "AC");
  await expect(pane(page)).toContainText("Only the samples were tested");

  await tab(page, "Reference");
  await type(page, "A right program", "print(0)");
  await click(page, "Keep as the reference");
  await expect(page.getByRole("alert")).toContainText('sample_1 has "6" where the reference prints "0"');
  await type(page, "A right program", RIGHT);
  await click(page, "Keep as the reference");
  await expect(pane(page)).toContainText("correct.py");

  await tab(page, "Spec");
  await expect(pane(page)).toContainText("a guess from the samples");
  await type(page, "input.spec", "N\nA[N]\n\n1 <= N <= 2\n1 <= A <= 9");
  await expect(page.getByRole("alert")).toContainText("sample_1 is not a valid input");
  await type(page, "input.spec", "N\nA[N]\n\n1 <= N <= 50,000\n1 <= A <= 9");
  await expect(pane(page).locator("pre")).toHaveText(/^\d+\s[1-9]( [1-9])*\s*$/);
  await click(page, "Save");
  await expect(pane(page)).toContainText("Saved.");

  await click(page, "Judge");
  await expect(page.getByText("Looking for an input of fewer")).toBeVisible();
  await click(page, "Cancel");
  await expect(pane(page)).toContainText("N = 50,000");
  // Playwright is not told of Firefox's download of a blob.
  if (browserName !== "firefox") {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download" }).click();
    expect(
      readFileSync(await (await download).path(), "utf8")
        .trim()
        .split(/\s/),
    ).toHaveLength(50_001);
  }
  await click(page, "Run this input");
  await expect(pane(page)).toContainText("differs from the answer on line 1");

  await judge(page, RIGHT, "AC");
  await page.getByRole("link", { name: "Problems" }).click();
  await expect(page.getByRole("link", { name: "Sum" })).toContainText("Solved");
});

test("names, statements, sources and outputs stay text", async ({ page }) => {
  const markup = "<img src=x onerror=document.title='run'>";
  await makeSum(page, { title: markup, statement: `$x^2$ ${markup} <script>document.title='run'</script>` });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(pane(page).locator("math msup")).toBeVisible();
  await expect(page.locator("main script, [onerror]")).toHaveCount(0);
  await judge(page, `import sys\nprint("${markup}")\nprint("${markup}", file=sys.stderr)`, "WA");
  await expect(pane(page).locator("pre:has(mark)").last()).toHaveText(markup);
  await click(page, "Run this input");
  await expect(pane(page).locator("pre:has(mark)").first()).toHaveText(markup);
  await expect(page.locator("main img:not(.statement *, .editor *)")).toHaveCount(0);
});
