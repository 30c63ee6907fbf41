// From stuck to solved, against a game whose rules the page does not know.

import { expect, test } from "./support/fixtures.js";
import { answer, araumiRow, button, digits, enter, expectState, Game, piece } from "./support/player.js";

async function beginRow(page) {
  const game = araumiRow("00033");
  await page.goto("./#/araumi-row");
  await enter(page, game.pieces, 4);
  await button(page, "Follow along").tap();
  return game;
}

async function beginTeaching(page, game, layout) {
  await page.goto("./");
  await button(page, /Not listed/).tap();
  await button(page, layout).tap();
  await button(page, "Start").tap();
  await enter(page, game.pieces, 4);
  await expect(answer(page)).toHaveAttribute("data-answer", "incomplete");
  await button(page, "Teach by striking").tap();
}

async function teachStrike(page, game, cube) {
  game.strike(cube);
  await piece(page, cube).tap();
  await enter(page, game.pieces, 4);
  await button(page, "That matches").tap();
  await expectState(page, game.pieces);
}

test("an unlisted five-cube puzzle is taught and solved", async ({ page }) => {
  const game = new Game(4, ["12000", "01300", "00110", "00012", "20001"].map(digits), digits("31020"));
  await beginTeaching(page, game, "Ring");
  for (const cube of [2, 0, 4, 1, 3]) {
    await expect(answer(page)).not.toContainText("fewest");
    await teachStrike(page, game, cube);
  }
  await expect(answer(page)).toHaveAttribute("data-proven", "true");
  await button(page, "Follow along").tap();
  await game.followToTheEnd(page);
  expect(game.isLevel()).toBe(true);
});

test("one strike is enough to offer the catalogue's rule", async ({ page }) => {
  const game = araumiRow("21303");
  await beginTeaching(page, game, "Row");
  await teachStrike(page, game, 2);
  await button(page, "Araumi: row of five").tap();
  await button(page, "Follow along").tap();
  await game.followToTheEnd(page);
  expect(game.isLevel()).toBe(true);
});

test("a stray hit halfway is solved from there", async ({ page }) => {
  const game = await beginRow(page);
  await game.followOne(page);
  await expect(page.getByRole("alert")).toHaveText("Does the game look like this now?");
  await button(page, "Yes").tap();
  for (let strikes = 1; strikes < 4; strikes++) {
    await game.followOne(page);
  }
  game.strike(1);
  await button(page, "I hit another one").tap();
  await piece(page, 1).tap();
  await expectState(page, game.pieces);
  await expect(answer(page)).toHaveAttribute("data-total", "7");
  await game.followToTheEnd(page);
  expect(game.pieces).toEqual([0, 0, 0, 0, 0]);
});

test("a misread petal cube is found by the offered fix", async ({ page }) => {
  const game = new Game(3, ["11000", "11100", "01110", "00111", "00011"].map(digits), digits("22222"));
  [0, 2, 2, 4].forEach((cube) => game.strike(cube));
  await page.goto("./#/petal-row-5");
  await enter(page, game.pieces.with(3, (game.pieces[3] + 1) % 3), 3);
  await expect(answer(page)).toHaveAttribute("data-answer", "unsolvable");
  await expect(answer(page)).toContainText("Cube 1, cube 2, cube 4, cube 5 are tied");

  await button(page, new RegExp(`^Cube 4 has ${game.pieces[3] + 1} petal`)).tap();
  await button(page, "Follow along").tap();
  await game.followToTheEnd(page);
  expect(game.pieces).toEqual([2, 2, 2, 2, 2]);
});

test("a compass is entered by taps", async ({ page }) => {
  const game = new Game(6, [[4, 0, 0], [0, 3, 1], [4, 0, 1]], [2, 3, 0]);
  await page.goto("./#/compass");
  await enter(page, game.pieces, 6);
  await button(page, "Inner ring turns clockwise").tap();
  await button(page, "Middle ring turns 2 notches").tap();
  for (const [move, rule] of game.rules.entries()) {
    for (const [ring, name] of ["inner", "middle", "outer"].entries()) {
      const toggle = button(page, `Button ${move + 1} turns the ${name} ring`);
      if ((await toggle.getAttribute("aria-pressed")) !== String(rule[ring] > 0)) {
        await toggle.tap();
      }
    }
  }
  await expect(answer(page)).toHaveAttribute("data-total", "6");
  await button(page, "Follow along").tap();
  await game.followToTheEnd(page);
  expect(game.pieces).toEqual([0, 0, 0]);
});

test("a reload keeps the place, and home offers to continue after a glance elsewhere", async ({ page, context, site }) => {
  const game = await beginRow(page);
  await game.followOne(page);
  await game.followOne(page);
  await page.reload();
  await expect(answer(page)).toHaveAttribute("data-total", "6");
  await game.followOne(page);

  const later = await context.newPage();
  await later.goto(`${site.url}#/compass`);
  await later.getByRole("link", { name: "Home" }).tap();
  await button(later, "Continue: Araumi: row of five").tap();
  await expect(answer(later)).toHaveAttribute("data-total", "5");
  await game.followToTheEnd(later);
  expect(game.pieces).toEqual([0, 0, 0, 0, 0]);
});

test("when nothing opened, the opposite facing comes first", async ({ page }) => {
  const game = await beginRow(page);
  await game.makeShownPresses(page);
  await button(page, "All are done").tap();
  await button(page, "Nothing opened?").tap();
  await expect(button(page, /^All facing/)).toHaveText([/away.*far side/, /left.*9 strikes/, /right.*11 strikes/]);
  await button(page, /^All facing away/).tap();
  await game.followToTheEnd(page);
  expect(game.pieces).toEqual([2, 2, 2, 2, 2]);
});

test("the screen is kept awake while following, and only then", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const game = await beginRow(page);
  await game.followOne(page);
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await button(page, "It looks different").tap();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
  await piece(page, 1).tap();
  await expectState(page, digits("11133"));
});
