// My puzzles, and a store that is full, absent, damaged or shared with another tab.

import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { button } from "./support/player.js";
import { expectRowAnswer, solveRow } from "./support/puzzles.js";

const saved = (page) => page.getByRole("listitem").getByRole("link");

async function save(page, name, how = "Save") {
  await button(page, "Menu").tap();
  await button(page, "Save to my puzzles").tap();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, how).tap();
}

async function saveRow(page, name) {
  await page.goto("./#/araumi-row");
  await solveRow(page);
  await save(page, name);
}

const goHome = (page) => page.getByRole("link", { name: "Home" }).first().tap();

test("a puzzle is named, renamed, deleted, brought back and opened", async ({ page }) => {
  await saveRow(page, "Door");
  await goHome(page);
  await button(page, "Rename: Door").tap();
  await page.getByRole("textbox", { name: "Name" }).fill("水门");
  await page.keyboard.press("Enter");
  await button(page, "Delete: 水门").tap();
  await expect(saved(page)).toHaveCount(0);
  await button(page, "Undo").tap();
  await page.reload();
  await expect(saved(page)).toHaveText(["水门"]);
  await saved(page).tap();
  await expectRowAnswer(page);
});

test("saving under a taken name replaces only when asked to", async ({ page }) => {
  await saveRow(page, "Door");
  await button(page, "Reset").tap();
  await save(page, "Door", "Replace the saved one");
  await expect(page.getByText("Replaced “Door”.")).toBeVisible();
  await solveRow(page);
  await save(page, "Door");
  await goHome(page);
  await expect(saved(page)).toHaveText(["Door", "Door"]);
});

test("an exported file imports again, and its name stays text", async ({ page }) => {
  const name = '<img src=x onerror="throw 1">';
  await saveRow(page, name);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await goHome(page);
  await button(page, /^Export/).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").tap()]);
  const buffer = await readFile(await download.path());
  expect(JSON.parse(buffer)).toMatchObject({ states: 4, start: [0, 0, 0, 3, 3], look: { name } });

  await button(page, "Close").tap();
  await button(page, /^Delete/).tap();
  const broken = { name: "broken.json", mimeType: "application/json", buffer: Buffer.from('{"states": 4, "strat": []}') };
  await page.getByLabel("Import puzzle files").setInputFiles([broken, { ...broken, name: "door.json", buffer }]);
  await expect(saved(page)).toHaveText([name]);
  await expect(page.getByText("unknown field “strat”")).toBeVisible();
});

test("two tabs keep each other's puzzles, and a damaged entry costs no other", async ({ page, context, site }) => {
  const other = await context.newPage();
  await other.goto(`${site.url}#/compass`);
  await saveRow(page, "First");
  await goHome(page);
  await other.evaluate(() => localStorage.setItem("lockstep.puzzle.7", "1 #/1cut"));
  await save(other, "Second");
  await expect(saved(page)).toHaveText(["Second", "First"]);
  await expect(page.getByText("1 saved puzzle is damaged")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("lockstep.puzzle.7"))).toBe("1 #/1cut");
});

const BROKEN_STORES = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  absent: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
};

for (const [kind, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`a store that is ${kind} is reported, and solving and reloading still work`, async ({ page }) => {
    await page.addInitScript(breakStore);
    await saveRow(page, "Door");
    await expect(page.getByRole("dialog")).toContainText("Not saved");
    await button(page, "Close").first().tap();
    await button(page, "Follow along").tap();
    await page.reload();
    await expectRowAnswer(page);
    await expect(button(page, "I struck cube 1")).toBeVisible();
  });
}
