// Every screen, for everyone: axe-core in both themes, control sizes, narrow and wide windows, the keyboard.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { answer, button, expectState, piece } from "./support/player.js";
import { expectRowAnswer } from "./support/puzzles.js";
import { tourBoards, tourCubes } from "./support/tour.js";

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });
test.describe.configure({ timeout: 300_000 });

for (const colorScheme of ["light", "dark"]) {
  for (const tour of [tourCubes, tourBoards]) {
    test(`axe-core finds nothing: ${tour.name}, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      const found = [];
      await tour(page, async (screen) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        found.push(...violations.map(({ id, nodes }) => `${screen}: ${id} ${nodes[0].target} ${nodes[0].failureSummary}`));
      });
      expect(found).toEqual([]);
    });
  }
}

/** Runs in the browser. */
function smallControls() {
  const within = document.querySelector("dialog[open]") ?? document;
  const controls = [...within.querySelectorAll("#app a, #app button, #app input, #app summary")];
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  return controls.filter((control) => isSmall(control.getBoundingClientRect())).map((control) => control.outerHTML);
}

for (const [width, height] of [[280, 500], [360, 640], [640, 360], [1280, 800]]) {
  test(`at ${width} × ${height} nothing sticks out sideways, and cube controls are 44 px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const fits = async (screen) => {
      const overhang = (element) => element.scrollWidth - element.clientWidth;
      expect(await page.locator("html").evaluate(overhang), screen).toBe(0);
      expect(await page.locator("dialog").evaluate(overhang), screen).toBe(0);
    };
    await tourCubes(page, async (screen) => {
      await fits(screen);
      expect(await page.evaluate(smallControls), screen).toEqual([]);
    });
    await tourBoards(page, fits);
  });
}

async function tabTo(page, locator) {
  for (let presses = 0; presses < 30 && !(await locator.evaluate((each) => each === document.activeElement)); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(locator).toBeFocused();
}

test("the row is picked, entered and followed by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await tabTo(page, page.getByRole("link", { name: "Araumi: row of five" }));
  await page.keyboard.press("Enter");
  await tabTo(page, piece(page, 3));
  for (const key of ["ArrowRight", "Tab", "Space", "Enter", "Space"]) {
    await page.keyboard.press(key);
  }
  await expectRowAnswer(page);
  await expect(piece(page, 4)).toHaveAccessibleName("Cube 5: facing right; 3 strikes");
  await expect(answer(page)).toHaveAttribute("aria-live", "polite");

  await tabTo(page, button(page, "Follow along"));
  await page.keyboard.press("Enter");
  await tabTo(page, button(page, /^I struck/));
  for (let strikes = 0; strikes < 8; strikes++) {
    await page.keyboard.press("Enter");
  }
  await expect(answer(page)).toContainText("Solved!");
});

test("a board is one Tab stop, where arrows move and digits set", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "3 × 3, 4 colours" }).click();
  await tabTo(page, piece(page, 0));
  for (const key of ["2", "ArrowDown", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "3", "7"]) {
    await page.keyboard.press(key);
  }
  await expectState(page, [2, 0, 0, 0, 1, 0, 0, 3, 0]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(piece(page, 7)).toBeFocused();
});

test("a sheet takes the focus and gives it back", async ({ page }) => {
  await page.goto("./#/araumi-row");
  await tabTo(page, button(page, /^Goal/));
  await page.keyboard.press("Enter");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, /^Goal/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});
