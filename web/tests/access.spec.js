import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { makeSum, open, pane, test } from "./support.js";

const ONE_PIXEL_GIF = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");

test("another port of the same host learns nothing of the token", async ({ page, context, gridlab }) => {
  await open(page, "meteor");
  expect(page.url()).not.toContain("token");
  const heard = [];
  const other = createServer((request, response) => {
    heard.push(request.url, ...request.rawHeaders);
    response.end("other");
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${other.address().port}/`);
  other.close();
  expect(heard.join()).not.toContain(new URL(gridlab.address).searchParams.get("token"));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await context.cookies()).toEqual([]);
});

test("a new tab needs no token, and another browser is told where it is", async ({
  browser,
  context,
  page,
  gridlab,
}) => {
  await open(page, "meteor");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expect(tab.getByRole("heading", { level: 1 }).first()).toContainText("Meteor");

  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByRole("alert")).toContainText("Open the whole address");
  await stranger.goto(gridlab.address);
  await open(stranger, "meteor");
  await stranger.close();
});

test("a statement's picture loads with no token in its address", async ({ page, gridlab }) => {
  await makeSum(page, { statement: "![a dot](dot.gif)" });
  gridlab.write("home/problems/sum/dot.gif", ONE_PIXEL_GIF);
  await page.reload();
  await expect(pane(page).getByAltText("a dot")).toHaveJSProperty("naturalWidth", 1);
  await expect(pane(page).getByAltText("a dot")).toHaveAttribute("src", /^blob:/);
});
