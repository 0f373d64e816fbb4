import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  click,
  editor,
  fillSum,
  goTo,
  holds,
  judge,
  makeSum,
  pane,
  RIGHT,
  retype,
  tab,
  test,
  type,
} from "./support.js";

const unfold = (page, name) => pane(page).locator("summary", { hasText: name }).click();
const undo = (page, change) =>
  pane(page).getByRole("listitem").filter({ hasText: change }).getByRole("button", { name: "Undo" }).click();

async function keepCase(page, input, answer) {
  await tab(page, "Input");
  await page.getByRole("textbox", { name: "Input", exact: true }).fill(input);
  await page.getByLabel("Its answer").fill(answer);
  await click(page, "Keep as a case");
}

async function keepReference(page, source) {
  await tab(page, "Reference");
  await type(page, "A right program", source);
  await click(page, "Keep as the reference");
}

test("a typo in a sample, a limit and a statement are mended, with a way back", { tag: "@firefox" }, async ({
  page,
  gridlab,
}) => {
  await makeSum(page, { output: "7", statement: "Ad them." });
  await judge(page, RIGHT, "WA");
  await tab(page, "Edit");
  await unfold(page, "sample_1");
  await page.getByLabel("Input of sample_1").fill("2\n2 4");
  await page.getByLabel("Output of sample_1").fill("6");
  await click(page, "Save");
  await expect(pane(page)).toContainText("Edited sample_1");
  await retype(pane(page).getByLabel("Time limit, in seconds"), "3");
  await click(page, "Save the title and limits");
  await expect(page.locator(".heading")).toContainText("· 3 s");
  await expect(page.getByLabel("The statement, in Markdown")).toHaveValue("Ad them.");
  await page.getByLabel("The statement, in Markdown").fill("Add them.");
  await click(page, "Save the statement");
  await expect(pane(page)).toContainText("Edited the statement");
  await tab(page, "Result");
  await expect(pane(page).getByText("The problem has been changed since")).toBeVisible();
  await tab(page, "Problem");
  await expect(pane(page)).toContainText(/Add them\..*2\s+2 4/s);
  expect(gridlab.run("judge", "sum", gridlab.write("a.py", RIGHT))).toMatch(/^AC/);

  await tab(page, "Edit");
  await pane(page).locator("details").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByLabel("Input of sample_1")).toHaveCount(0);
  await page.locator("#notices").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByLabel("Input of sample_1")).toHaveValue("2\n2 4");
  await undo(page, "Edited the title and limits");
  await expect(page.locator(".heading")).toContainText("· 2 s");
});

test("a problem that is made again is replaced or repeated only on request", async ({ page }) => {
  await makeSum(page, { output: "7", url: "https://example.com/a" });
  await fillSum(page, { title: "Total", url: "https://example.com/a" });
  await retype(page.getByLabel("Time limit, in seconds"), "5");
  await click(page, "Make the problem");
  await expect(page.getByText("You have this problem already")).toBeVisible();
  await expect(page.getByRole("button", { name: "Make another" })).toHaveCount(0);
  await click(page, "Replace it with this");
  await expect(page.locator(".heading")).toHaveText("Totalsum · 5 s · 256 MiB");
  await expect(pane(page).locator(".sample pre")).toHaveText(["3 1 2 3", "6"]);

  await fillSum(page, { title: "Total" });
  await click(page, "Make the problem");
  await click(page, "Make another");
  await expect(page.locator(".heading")).toHaveText("Totaltotal · 2 s · 256 MiB");
});

test("a deleted problem leaves nothing to the next of its title, and comes back whole", async ({
  page,
  gridlab,
}) => {
  async function expectNewSum() {
    await makeSum(page);
    await expect(pane(page)).toContainText("The statement is not on this computer");
    await holds(editor(page), "");
    await goTo(page, "Problems");
    await expect(page.getByRole("link", { name: "Sum" })).toHaveText("sumSumsamples");
  }
  await makeSum(page, { statement: "The first." });
  await keepReference(page, RIGHT);
  await expect(pane(page)).toContainText("correct.py");
  await judge(page, RIGHT, "AC");
  await tab(page, "Edit");
  await click(page, "Delete this problem");
  await expect(page.locator("#notices")).toContainText("Deleted: Sum");
  await expectNewSum();

  await page.getByText("Deleted problems (1)").click();
  await click(page, "Put it back");
  await expect(page.locator(".heading")).toContainText("sum-2");
  await expect(pane(page)).toContainText("The first.");
  await holds(editor(page), RIGHT);
  await goTo(page, "Problems");
  await expect(page.getByRole("link", { name: "sum-2" })).toContainText(/Passed.*reference/);

  // By hand, the folder of the problem goes and that of its additions stays.
  for (const name of ["sum", "sum-2"])
    rmSync(join(gridlab.folder, "home/problems", name), { recursive: true });
  await makeSum(page, { title: "Sum 2" });
  await expect(pane(page)).toContainText("The statement is not on this computer");
  await holds(editor(page), "");
  await goTo(page, "Problems");
  await expect(page.getByRole("link", { name: "Sum" })).toHaveText("sum-2Sum 2samples");
  await goTo(page, "Submissions");
  await page.getByRole("link", { name: "AC" }).click();
  await expect(page.locator("main pre")).toContainText("print(sum");
});

test("a reference or a spec that a kept case speaks against is not saved, and its cure is offered", async ({
  page,
}) => {
  await makeSum(page);
  await keepCase(page, "1\n50", "5");
  await expect(pane(page)).toContainText("Kept.");
  await keepReference(page, "print(");
  await expect(page.getByRole("alert")).toContainText(/does not compile.*SyntaxError/s);
  await keepReference(page, RIGHT);
  await expect(page.getByRole("alert")).toContainText('added-1 has "5" where the reference prints "50"');
  await click(page, "Edit added-1");
  await expect(page.getByLabel("Input of added-1")).toBeFocused();
  await page.getByLabel("Output of added-1").fill("50");
  await click(page, "Save");
  await expect(pane(page)).toContainText("Edited added-1");
  await tab(page, "Reference");
  await click(page, "Keep as the reference");
  await unfold(page, "correct.py");
  await type(page, "correct.py", "print(6)");
  await click(page, "Save");
  await expect(page.getByRole("alert")).toContainText('added-1 has "50" where the reference prints "6"');
  await click(page, "Discard the edits");
  await holds(page.getByRole("textbox", { name: "correct.py" }), RIGHT);

  await tab(page, "Spec");
  await expect(pane(page)).toContainText("a guess from the samples");
  await type(page, "input.spec", "N\nA[N]\n\n1 <= N <= 5\n1 <= A <= 9");
  await expect(page.getByRole("alert")).toContainText("added-1 is not a valid input");
  await retype(editor(page), RIGHT);
  await click(page, "Judge");
  await expect(pane(page)).toContainText("Judge first saves your edits");
  await click(page, "Remove added-1, and save");
  await expect(pane(page).getByRole("heading", { level: 2 })).toContainText("AC");
});

test("a conflict that was made by hand is named when there is no verdict", async ({ page, gridlab }) => {
  await makeSum(page);
  gridlab.write("home/problems/sum/input.spec", "N\nA[N]\n\n1 <= N <= 2\n1 <= A <= 9");
  await page.reload();
  await judge(page, RIGHT, "Not judged");
  await expect(page.getByRole("button", { name: "Edit sample_1" })).toBeVisible();
  await click(page, "Remove the spec");
  await expect(pane(page)).toContainText("Removed.");
  await judge(page, RIGHT, "AC");
});

test("every sample is shown: empty, huge, like the statement's lines, kept, or sent", async ({
  page,
  gridlab,
}) => {
  const url = "https://example.com/a";
  await makeSum(page, { url, statement: "Think of\n3\n1 2 3\nas a list." });
  await expect(pane(page).locator(".sample")).toHaveCount(1);
  const tests = [
    { input: "", output: "0\n" },
    { input: `50000\n${"1 ".repeat(49_999)}1\n`, output: "50000\n" },
  ];
  await gridlab.send({ name: "Sum", url, tests });
  await expect(pane(page).locator(".sample")).toHaveCount(3);
  await keepCase(page, "1\n8", "8");
  await expect(pane(page)).toContainText("Kept.");
  await tab(page, "Problem");
  await expect(pane(page).locator(".sample").last()).toContainText("Kept case 1");
  await retype(editor(page), RIGHT);
  await click(page, "Run on sample 3");
  await expect(pane(page)).toContainText("the same as the answer");
});
