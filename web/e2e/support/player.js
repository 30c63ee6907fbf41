// What a player does and sees, and a game whose rules the page does not know.

import { expect } from "@playwright/test";

export const answer = (page) => page.locator("[data-answer]");
export const piece = (page, index) => page.locator(`[data-piece="${index}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const digits = (text) => [...text.replace(/\D/g, "")].map(Number);

export function shownState(page) {
  return page.locator("[data-piece]").evaluateAll((pieces) => pieces.map((each) => Number(each.dataset.state)));
}

export async function expectState(page, state) {
  await expect.poll(() => shownState(page)).toEqual(state);
}

/** Taps each piece until it shows its value. */
export async function enter(page, state, states) {
  await expect(page.locator("[data-piece]")).toHaveCount(state.length);
  const shown = await shownState(page);
  for (const [index, value] of state.entries()) {
    for (let taps = (value - shown[index] + states) % states; taps > 0; taps--) {
      await piece(page, index).tap();
    }
  }
  await expectState(page, state);
}

export async function openCard(page, title) {
  await page.goto("./");
  await page.getByRole("link", { name: title }).first().click();
  await expect(answer(page)).toBeVisible();
}

/** Drags a finger through these points. */
export async function drag(page, ...points) {
  const protocol = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [points[0]]);
  for (const point of points.slice(1)) {
    await touch("touchMove", [point]);
  }
  await touch("touchEnd", []);
  await protocol.detach();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fires a paste of text, or of a file as `setInputFiles` takes it, at the page. */
export async function paste(page, content, kind = "paste") {
  const carried = typeof content === "string" ? content : { ...content, buffer: [...content.buffer] };
  await page.evaluate(
    ([content, kind]) => {
      const data = new DataTransfer();
      if (typeof content === "string") {
        data.setData("text/plain", content);
      } else {
        data.items.add(new File([new Uint8Array(content.buffer)], content.name, { type: content.mimeType }));
      }
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
    },
    [carried, kind],
  );
}

export class Game {
  constructor(states, rules, pieces) {
    Object.assign(this, { states, rules, pieces });
  }

  /** A board where a press advances a tile and those that share a side with it. */
  static plus(states, cols, tiles) {
    const apart = (a, b) => Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
    const rules = tiles.map((_, pressed) => tiles.map((_, tile) => Number(apart(pressed, tile) <= 1)));
    return new Game(states, rules, tiles);
  }

  strike(move, times = 1) {
    const turned = (value, index) => (value + times * this.rules[move][index]) % this.states;
    this.pieces = this.pieces.map(turned);
  }

  isLevel() {
    return new Set(this.pieces).size === 1;
  }

  /** Makes every press that the page shows, without ticking any. Returns how many. */
  async makeShownPresses(page) {
    const read = (moves) => moves.map((move) => [Number(move.dataset.move), Number(move.dataset.presses)]);
    const shown = await page.locator("[data-move]").evaluateAll(read);
    shown.forEach(([move, times]) => this.strike(move, times));
    return shown.reduce((total, [, times]) => total + times, 0);
  }

  /** Makes the highlighted strike and ticks it off with the large button. */
  async followOne(page) {
    this.strike(Number(await page.locator("[data-move][aria-label$=next]").getAttribute("data-move")));
    await button(page, /^I (struck|pressed)/).tap();
    await expectState(page, this.pieces);
  }

  async followToTheEnd(page) {
    while ((await answer(page).getAttribute("data-total")) !== "0") {
      await this.followOne(page);
    }
    await expect(answer(page)).toContainText("Solved!");
  }
}

export const araumiRow = (pieces) => new Game(4, ["10100", "11100", "10101", "00111", "00101"].map(digits), digits(pieces));
