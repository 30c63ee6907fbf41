// Picking a cube puzzle, entering it, and its link.

import { expect, test } from "./support/fixtures.js";
import { answer, button, centreOf, digits, drag, enter, expectState, Game, openCard, piece } from "./support/player.js";
import { expectRowAnswer, linkTo, solveRow } from "./support/puzzles.js";

test("the row's 0 0 0 3 3 takes seven taps from home and its answer needs no scrolling", async ({ page }) => {
  await page.goto("./");
  const card = page.getByRole("link", { name: "Araumi: row of five" });
  await expect(card).toBeInViewport({ ratio: 1 });
  await card.tap();
  await solveRow(page);

  await expect(answer(page)).toContainText("Left to right 3·0·1·1·3, in any order");
  await expect(answer(page)).toHaveAttribute("data-proven", "true");
  await expect(answer(page)).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a swipe points a cube, so the same state is three gestures from home", async ({ page }) => {
  await openCard(page, "Araumi: row of five");
  const swipe = async (index, right, down) => {
    const { x, y } = await centreOf(piece(page, index));
    await drag(page, { x, y }, { x: x + right / 2, y: y + down / 2 }, { x: x + right, y: y + down });
  };
  await swipe(3, 30, 4);
  await swipe(4, 30, -4);
  await expectRowAnswer(page);

  await swipe(0, 0, -40);
  await swipe(1, -40, 0);
  await swipe(3, 0, 40);
  await expectState(page, [2, 1, 0, 0, 3]);
});

test("the address opens the same puzzle elsewhere, also with a chat app's additions", async ({ page, context, site }) => {
  await openCard(page, "Araumi: row of five");
  await solveRow(page);
  const { hash } = new URL(page.url());
  expect(hash).toMatch(/^#\/[A-Za-z0-9]{1,38}$/);

  for (const address of [hash, `?from=singlemessage${hash}`, `${hash}。快来看`, `${hash}?isappinstalled=0`]) {
    const other = await context.newPage();
    await other.goto(site.url + address);
    await expectRowAnswer(other);
    await expect(other.getByRole("heading", { level: 1 })).toHaveText("Araumi: row of five");
  }
});

test("reload keeps the puzzle, one Back leaves it, and Forward returns to it", async ({ page }) => {
  await openCard(page, "Araumi: row of five");
  await solveRow(page);
  await page.reload();
  await expectRowAnswer(page);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toBeVisible();
  await page.goForward();
  await expectRowAnswer(page);
});

for (const [way, leaveAndReturn] of [
  ["a reload", () => location.reload()],
  ["Back and Forward", () => (addEventListener("popstate", () => history.forward(), { once: true }), history.back())],
]) {
  for (const taps of [3, 83]) {
    test(`${way} straight after ${taps} quick taps loses none`, async ({ page }) => {
      await openCard(page, "Araumi: row of five");
      await piece(page, 4).evaluate((cube) => (cube.dataset.old = ""));
      await page.evaluate(`(async () => {
        for (let tap = 0; tap < ${taps}; tap++) {
          document.querySelector('[data-piece="4"]').click();
          await new Promise((resolve) => setTimeout(resolve));
        }
        (${leaveAndReturn})();
      })()`);
      await expect(page.locator("[data-old]")).toHaveCount(0);
      await expectState(page, digits("00003"));
    });
  }
}

test("a damaged or unknown link shows why, and never the previous answer", async ({ page }) => {
  await openCard(page, "Araumi: row of five");
  await solveRow(page);
  const { hash } = new URL(page.url());
  for (const [link, cause] of [
    [hash.slice(0, -2), "damaged"],
    ["#/araumi-circle", "araumi-circle"],
    [linkTo({ states: 2, grid: { rows: 65, cols: 65 }, start: Array(65 * 65).fill(0) }), "limit is 64 × 64"],
  ]) {
    await page.goto(`./${link}`);
    await expect(answer(page)).toHaveAttribute("data-answer", "error");
    await expect(answer(page)).toContainText(cause);
    await expect(page.locator("[data-piece], [data-total]")).toHaveCount(0);
  }
});

test("the square is solved, and its unsure variants are behind a question", async ({ page }) => {
  const game = new Game(4, ["11010", "11100", "01110", "10110"].map(digits), digits("13120"));
  await openCard(page, "Araumi: square of five");
  await enter(page, game.pieces, 4);
  expect(await game.makeShownPresses(page)).toBe(3);
  expect(game.isLevel()).toBe(true);
  await expect(piece(page, 4)).toHaveAccessibleName("Cube 5: facing you; never turns; cannot be struck");

  await button(page, "The centre turns too?").tap();
  await button(page, /centre can be struck/).tap();
  await expect(page.locator("[data-move]")).toHaveCount(5);
  await expectState(page, digits("13120"));
});

test("any other puzzle opens as numbered dials and buttons", async ({ page }) => {
  const moves = [[1, 6, 0], [0, 2, 1], [3, 0, 0], [1, 1, 1]];
  const game = new Game(7, moves, [3, 5, 6]);
  await page.goto(`./${linkTo({ states: 7, moves, start: [2, 5, 6] })}`);
  await piece(page, 0).tap();
  await expectState(page, game.pieces);
  await button(page, "Follow along").tap();
  await game.followToTheEnd(page);
  expect(game.pieces).toEqual([0, 0, 0]);
});

test("undo, redo, reset and the three kinds of goal", async ({ page }) => {
  await page.goto("./#/araumi-row");
  await solveRow(page);
  await button(page, "Reset").tap();
  await expectState(page, digits("00000"));
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();
  await button(page, "Redo").tap();
  await expectRowAnswer(page);

  await button(page, /^Goal/).tap();
  await button(page, "All alike").tap();
  await expect(answer(page)).toHaveAttribute("data-total", "3");

  await button(page, /^Goal/).tap();
  await button(page, "Piece by piece").tap();
  for (const index of [3, 3, 3, 3, 4, 4, 4]) {
    await piece(page, index).tap();
  }
  await expect(piece(page, 3)).toHaveAccessibleName("Cube 4: don’t care");
  await button(page, "Done").tap();
  await expectState(page, digits("00033"));
  await expect(answer(page)).toHaveAttribute("data-total", "0");
});

test("the search finds places in either language, and turns away the magic square", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("searchbox").fill("望泷村");
  await expect(page.getByRole("link")).toHaveText([/South of Bourou Village/]);
  await page.getByRole("searchbox").fill("watatsumi magic square");
  await expect(page.getByRole("main")).toContainText("another kind of puzzle");
});

test("one strike tells a bent row from a ring, and a thin source is named", async ({ page }) => {
  await page.goto("./#/petal-row-4");
  await expect(button(page, /One source only/)).toBeVisible();
  await button(page, "Bent row or ring?").tap();
  await button(page, "It changed: a ring").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Four petal cubes in a ring");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page speaks Chinese, and a switch is remembered", async ({ page }) => {
    await openCard(page, "荒海：五雷排");
    await solveRow(page);
    await expect(answer(page)).toContainText("从左到右 3·0·1·1·3，顺序随意");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "EN").tap();
    await page.reload();
    await expect(answer(page)).toContainText("8 strikes");
  });
});
