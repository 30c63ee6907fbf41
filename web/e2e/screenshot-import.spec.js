// Reading a board from a picture in the page. screenshots.spec.js measures the reader itself.

import { drawScene } from "../screenshots/draw.js";
import { boardScene } from "../screenshots/scene.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, centreOf, digits, drag, expectState, Game, openCard, paste, piece, shownState } from "./support/player.js";
import { boardPicture } from "./support/tour.js";

const TILES = "1121110000231300";
const choose = (page, file) => page.locator("[data-screenshot]").setInputFiles(file);

async function openBoard(page) {
  await openCard(page, "3 × 3, 4 colours");
  await piece(page, 4).tap();
}

test("a phone's screenshot fills the board at once, whatever its size and colours", async ({ page, browser }) => {
  const scene = boardScene("held-out", 3, { size: { rows: 7, cols: 9 }, colours: 5, device: { width: 390, height: 844, scale: 3 } });
  await openBoard(page);
  await choose(page, (await drawScene(browser, scene)).file);
  await expect(answer(page)).toHaveAttribute("data-answer", "incomplete");
  const state = await shownState(page);
  const byFirstAppearance = [...new Set(state)];
  expect(state.map((value) => byFirstAppearance.indexOf(value))).toEqual(scene.classes.flat());
});

test("the answer waits for the order of the colours, which the player can change", async ({ page }) => {
  await openBoard(page);
  await choose(page, await boardPicture(page, TILES.replace(/[12]/g, (value) => 3 - value)));
  await expect(answer(page)).toHaveAttribute("data-answer", "incomplete");
  await expect(page.locator("[data-presses]")).toHaveCount(0);
  await page.reload();
  await button(page, "Swap colour 1 and colour 2").tap();
  await button(page, "Yes, solve").tap();
  await expectState(page, digits(TILES));
  await expect(piece(page, 0)).toHaveCSS("background-color", "rgb(48, 112, 224)");

  const game = Game.plus(4, 4, digits(TILES));
  expect(await game.makeShownPresses(page)).toBe(15);
  expect(game.pieces).toEqual(Array(16).fill(0));
});

test("a pasted picture can be fixed, given holes and an absent colour, and undone", async ({ page }) => {
  await openBoard(page);
  await paste(page, await boardPicture(page, TILES));
  await expectState(page, digits(TILES));
  await piece(page, 0).tap();
  await button(page, "Adjust").tap();
  await button(page, "Make holes of colour 3").tap();
  await button(page, "Done").tap();
  await expectState(page, digits("2121 1100 002 100"));
  await button(page, "Colours: more").tap();
  await expect(button(page, "4 × 4, 4 colours")).toBeVisible();
  for (let steps = 0; steps < 4; steps++) {
    await button(page, "Undo").tap();
  }
  await expectState(page, digits("000010000"));
});

test("dragged corners and typed counts read a part of the picture", async ({ page }) => {
  await openBoard(page);
  await paste(page, await boardPicture(page, TILES), "drop");
  await button(page, "Adjust").tap();
  const corner = (number) => centreOf(button(page, new RegExp(`^Corner ${number}`)));
  for (const [bottom, top] of [[3, 2], [4, 1]]) {
    const [from, above] = [await corner(bottom), await corner(top)];
    const to = { x: from.x, y: from.y - (from.y - above.y) / 4 };
    await drag(page, from, { x: to.x, y: to.y + 9 }, to);
    await expect.poll(async () => Math.abs((await corner(bottom)).y - to.y)).toBeLessThan(2);
  }
  await expectState(page, digits("1121 1100 0023"));
  await button(page, "Colours seen: fewer").tap();
  await expect.poll(async () => new Set(await shownState(page)).size).toBe(3);
});

test("a tile between two colours is marked as doubtful until the player touches it", async ({ page }) => {
  await openBoard(page);
  await choose(page, await boardPicture(page, "0123104332012310"));
  await button(page, "Adjust").tap();
  await page.getByRole("textbox", { name: "Colours seen" }).fill("4");
  await page.keyboard.press("Enter");
  await button(page, "Done").tap();
  await expect(page.locator("[aria-label*=doubtful]")).toHaveAttribute("data-piece", "6");
  await expect(answer(page)).toContainText("Check 1 tile marked");
  await piece(page, 6).tap();
  await expect(page.locator("[aria-label*=doubtful]")).toHaveCount(0);
});

test("a picture with no board says so and offers the corners", async ({ page }) => {
  await openBoard(page);
  await choose(page, await boardPicture(page, ""));
  await expect(page.getByRole("dialog")).toContainText("No board was found");
  await expect(button(page, /^Corner/)).toHaveCount(4);
  await expectState(page, digits("000010000"));
});

test("a file that is no picture, or is past the limit, is refused and the puzzle stays", async ({ page }) => {
  await openBoard(page);
  await choose(page, { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await expect(page.getByText("That file is no picture")).toBeVisible();
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="6000"/>';
  await choose(page, { name: "huge.svg", mimeType: "image/svg+xml", buffer: Buffer.from(huge) });
  await expect(page.getByText("9000 × 6000 pixels, and the limit is 50 megapixels")).toBeVisible();
  await expectState(page, digits("000010000"));
});
