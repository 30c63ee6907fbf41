// Colour boards: set up, pasted, painted, solved, explained and played.

import { expect, test } from "./support/fixtures.js";
import { answer, button, centreOf, digits, drag, enter, expectState, Game, openCard, paste, piece, shownState } from "./support/player.js";
import { allLit, linkTo } from "./support/puzzles.js";

const NINE = "3 × 3, 9 colours";

async function setNumber(page, name, value) {
  await page.getByRole("textbox", { name }).fill(String(value));
  await page.keyboard.press("Enter");
}

test("a pasted board is solved, and its title is reported", async ({ page }) => {
  await openCard(page, NINE);
  await paste(page, "Level 12\n０，３，３\n７，７，８\n５，６，６");
  await expect(answer(page)).toHaveAttribute("data-total", "14");
  await expect(page.getByText("Skipped as a title: “Level 12”")).toBeVisible();
  const game = Game.plus(9, 3, digits("033778566"));
  await game.makeShownPresses(page);
  expect(game.isLevel()).toBe(true);
});

test("text that is no board is handed back with its row and column, and the puzzle stays", async ({ page }) => {
  await openCard(page, "3 × 3, 4 colours");
  await piece(page, 4).tap();
  await paste(page, "0 3 3\n1 7 2\n1 1 1");
  await expect(page.getByRole("dialog")).toContainText("Row 2, column 2 has 7");
  await expect(page.locator("textarea")).toHaveValue("0 3 3\n1 7 2\n1 1 1");
  await expect(answer(page)).toHaveAttribute("data-answer", "error");
  await page.keyboard.press("Escape");
  await expect(answer(page)).toHaveAttribute("data-answer", "solved");
  await expectState(page, digits("000010000"));
  await button(page, "Paste or open").tap();
  await expect(page.locator("textarea")).toHaveValue("0 3 3\n1 7 2\n1 1 1");
});

test("at home, typed rows wait for the number of colours", async ({ page }) => {
  await page.goto("./");
  await button(page, /Paste or open/).tap();
  await page.locator("textarea").fill("301/121/233");
  await button(page, "Read it").tap();
  await expect(page.getByRole("dialog")).toContainText("never guessed");
  await setNumber(page, /^Colours/, 4);
  await button(page, "Read it").tap();
  await expect(answer(page)).toHaveAttribute("data-total", "11");
});

test("dropped files are read in GBK and UTF-16, and a Flip ID is drawn as tiles", async ({ page }) => {
  await openCard(page, "3 × 3, 4 colours");
  const drop = (buffer) => paste(page, { name: "board.txt", mimeType: "text/plain", buffer }, "drop");
  await drop(Buffer.from("baecbbc6c0b60ac2ccbaecbbc6", "hex")); // 红黄蓝, 绿红黄
  await expectState(page, [0, 1, 2, 3, 0, 1]);
  await drop(Buffer.from("\ufeff3 2\r\n1 0\r\n", "utf16le"));
  await expectState(page, [3, 2, 1, 0]);
  await paste(page, "3x3:d074191345d1644c17058,798");
  await expect(answer(page)).toHaveAttribute("data-total", "3");
  await expect(piece(page, 5)).toHaveAccessibleName(/^Row 2, column 3/);
});

test("a drag paints, as one step to undo, and resizing keeps the paint", async ({ page }) => {
  await openCard(page, "4 × 4, 4 colours");
  await button(page, "Paint blue").tap();
  await drag(page, ...(await Promise.all([0, 3, 11].map((index) => centreOf(piece(page, index))))));
  await expectState(page, digits("2222 0002 0002 0000"));
  await button(page, "Paint green").tap();
  await piece(page, 12).tap();
  await button(page, "Undo").tap();
  await expectState(page, digits("2222 0002 0002 0000"));

  await button(page, "4 × 4, 4 colours").tap();
  await button(page, "Columns: fewer").tap();
  await setNumber(page, "Rows", 99);
  await expect(page.getByRole("dialog")).toContainText("from 1 to 64, not “99”");
  await setNumber(page, "Columns", 5);
  await expectState(page, digits("22220 00020 00020 00000"));
});

test("pattern, wrapping, holes, colour order and a painted goal are set by touch", async ({ page }) => {
  await openCard(page, "3 × 3, 4 colours");
  await button(page, "3 × 3, 4 colours").tap();
  await button(page, "Swap yellow and blue").tap();
  await button(page, "My own").tap();
  for (const offset of ["-1 down, 0 right", "1 down, 0 right", "0 down, -1 right"]) {
    await button(page, offset).tap();
  }
  await button(page, "Wrap round the edges").tap();
  await button(page, "Close").tap();
  await button(page, "Make holes").tap();
  await piece(page, 4).tap();
  await expect(piece(page, 4)).toHaveCount(0);

  await button(page, /^Goal/).tap();
  await button(page, "A picture").tap();
  await piece(page, 0).tap();
  await piece(page, 2).tap();
  await button(page, "Paint don’t care").tap();
  await piece(page, 8).tap();
  await expect(piece(page, 0)).toHaveAccessibleName("Row 1, column 1: blue");
  await button(page, "Done").tap();
  // A press reaches its right neighbour, so the top right one reaches round to the top left.
  await expect(answer(page)).toHaveAttribute("data-total", "1");
  await expect(piece(page, 2)).toHaveAttribute("data-presses", "1");
  await expect(piece(page, 0)).toHaveAccessibleName("Row 1, column 1: red; Goal: blue");
});

test("a board is followed a row at a time, through a stray press", async ({ page }) => {
  const game = Game.plus(2, 5, Array(25).fill(1));
  await page.goto(`./${linkTo(allLit(5))}`);
  await expect(answer(page)).toContainText(/15 presses.*proven fewest.*All end dark · 4 solutions/);
  await button(page, "Follow along").tap();
  const stray = page.locator('[data-presses="0"]').last();
  game.strike(Number(await stray.getAttribute("data-move")));
  await button(page, "Wrong press").tap();
  await stray.tap();
  while ((await answer(page).getAttribute("data-total")) !== "0") {
    for (const tile of await page.locator("[aria-label$=next]").all()) {
      game.strike(Number(await tile.getAttribute("data-move")));
    }
    await button(page, /^Row \d is done/).tap();
    await expectState(page, game.pieces);
  }
  expect(game.pieces).toEqual(Array(25).fill(0));
});

test("an impossible board lights its tied tiles and offers fixes", async ({ page }) => {
  await openCard(page, "Lights Out 5 × 5");
  await piece(page, 0).tap();
  await expect(answer(page)).toHaveAttribute("data-answer", "unsolvable");
  // The quiet patterns of Lights Out have 12 or 16 tiles.
  expect([12, 16]).toContain(await page.locator("[aria-label*=tied]").count());
  await button(page, "Row 5, column 5 is yellow").tap();
  await expect(answer(page)).toHaveAttribute("data-answer", "solved");
});

for (const method of ["Full table", "Mirror shortcut"]) {
  test(`doing what the lesson shows solves the board: ${method}`, async ({ page }) => {
    const game = Game.plus(4, 6, digits("301221 120330 213001 332210 001123 210302"));
    await page.goto(`./${linkTo({ states: 4, grid: { rows: 6, cols: 6 }, start: game.pieces })}`);
    const fewest = await answer(page).getAttribute("data-total");
    await button(page, "By hand").tap();
    await button(page, method).tap();
    await expect(button(page, method)).toHaveAttribute("aria-pressed", "true");
    let [made, told] = [0, ""];
    while (await button(page, "Next").isVisible()) {
      await expectState(page, game.pieces);
      made += await game.makeShownPresses(page);
      told += await answer(page).textContent();
      await button(page, "Next").tap();
    }
    expect(game.pieces).toEqual(Array(36).fill(0));
    expect(told).toContain("≡ 0 (mod 4)");
    expect(told.includes("1 │ 1 1 2\n 2 │ 1 3 3\n 3 │ 2 3 0")).toBe(method === "Mirror shortcut");
    await expect(answer(page)).toContainText(`That took ${made} presses, where the proven fewest is ${fewest}.`);
  });
}

test("a reload keeps the page of a lesson", async ({ page }) => {
  await page.goto(`./${linkTo(allLit(6))}`);
  await button(page, "By hand").tap();
  await button(page, "Mirror shortcut").tap();
  await expect(button(page, "Mirror shortcut")).toHaveAttribute("aria-pressed", "true");
  const first = await answer(page).textContent();
  await button(page, "Next").tap();
  await expect(answer(page)).not.toHaveText(first);
  const second = await answer(page).textContent();
  await page.reload();
  await expect(answer(page)).toHaveText(second);
  await expect(button(page, "Mirror shortcut")).toHaveAttribute("aria-pressed", "true");
});

test("a goal that cannot be reached leaves Done in sight, and is explained after it", async ({ page }) => {
  await openCard(page, "Lights Out 5 × 5");
  await button(page, /^Goal/).tap();
  await button(page, "A picture").tap();
  await piece(page, 0).tap();
  await expect(answer(page)).toHaveAttribute("data-answer", "unsolvable");
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await button(page, "Done").tap();
  await expect(page.locator("[aria-label*=tied]").first()).toBeVisible();
});

test("a random board is played with hints, and a friend gets it without the answer", async ({ page, context }) => {
  await openCard(page, "3 × 3, 3 colours");
  await piece(page, 4).tap();
  await button(page, "Play").tap();
  await expect(answer(page)).toHaveAttribute("data-answer", "hidden");
  const game = Game.plus(3, 3, await shownState(page));
  const fewest = Number((await answer(page).textContent()).match(/the fewest is (\d+)/)[1]);
  expect(game.isLevel()).toBe(false);
  await piece(page, 0).tap();

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expectState(friend, game.pieces);
  await expect(answer(friend)).toHaveAttribute("data-answer", "hidden");
  await expect(friend.locator("[data-presses], [data-total]")).toHaveCount(0);

  await button(page, "Undo").tap();
  for (let presses = 0; presses < fewest; presses++) {
    await button(page, "Hint").tap();
    const hinted = page.locator("[aria-label$=next]");
    game.strike(Number(await hinted.getAttribute("data-piece")));
    await hinted.tap();
  }
  expect(game.isLevel()).toBe(true);
  await expect(answer(page)).toContainText(`Solved in ${fewest}!`);

  await button(page, "New board").tap();
  await page.goBack();
  await expect(answer(page)).toHaveAttribute("data-answer", "solved");
  await expectState(page, digits("000010000"));
});

test("a 64 × 64 board zooms, pans and answers a tap", async ({ page }) => {
  await page.goto(`./${linkTo({ states: 3, grid: { rows: 64, cols: 64 }, start: Array(4096).fill(0) })}`);
  const width = async () => (await piece(page, 0).boundingBox()).width;
  const before = await width();
  await button(page, "Zoom in").tap();
  expect(await width()).toBeGreaterThan(before);
  await expect(piece(page, 4095)).not.toBeInViewport();
  for (const index of [4095, 4094, 4031]) {
    await piece(page, index).tap();
  }
  await expect(answer(page)).toHaveAttribute("data-total", "2");
  await expect(piece(page, 4095)).toHaveAttribute("data-presses", "2");
});

test("a search past proof shows its bound, stops, goes on, and ends when the puzzle changes", async ({ page }) => {
  await page.goto(`./${linkTo(allLit(61))}`);
  await expect(answer(page)).toHaveAttribute("data-proven", "false");
  await expect(answer(page)).toContainText(/unproven; at least \d+/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").tap();
  const best = Number(await answer(page).getAttribute("data-total"));
  await button(page, "Keep searching").tap();
  await expect(button(page, "Stop")).toBeVisible();
  expect(Number(await answer(page).getAttribute("data-total"))).toBeLessThanOrEqual(best);

  await button(page, "Follow along").tap();
  await page.evaluate(async () => {
    for (let row = 0; row < 58; row++) {
      document.querySelector(".large").click();
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(answer(page)).toContainText("unproven; at least 0");
  await button(page, "It looks different").tap();
  await button(page, "Reset").tap();
  await expect(answer(page)).toHaveAttribute("data-total", "0");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the hexagon of the gallery is solved by its own six neighbours", async ({ page }) => {
  await openCard(page, "Hexagons");
  await expect(page.locator("[data-piece]")).toHaveCount(19);
  for (const index of [7, 8, 11, 12, 13, 16, 17]) {
    await piece(page, index).tap();
  }
  await expect(answer(page)).toHaveAttribute("data-total", "1");
  await expect(piece(page, 12)).toHaveAttribute("data-presses", "1");
  await paste(page, "11111\n".repeat(5));
  await expectState(page, Array(19).fill(1));
});

test("the published four-colour board is tapped in and takes 15 presses", async ({ page }) => {
  await openCard(page, "4 × 4, 4 colours");
  await enter(page, digits("1121 1100 0023 1300"), 4);
  await expect(answer(page)).toHaveAttribute("data-total", "15");
});
