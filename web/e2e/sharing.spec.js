// Links, QR codes, text and pictures, also where the browser lacks the means.

import jsQR from "jsqr";
import { expect, test } from "./support/fixtures.js";
import { answer, button, expectState, piece } from "./support/player.js";
import { allLit, linkTo, solveRow } from "./support/puzzles.js";

async function shareRow(page) {
  await page.goto("./?from=groupmessage#/araumi-row");
  await solveRow(page);
  await button(page, "Share").tap();
  return page.url().replace("?from=groupmessage", "");
}

async function scan(image) {
  const { pixels, width, height } = await image.evaluate(async (shown) => {
    await shown.decode();
    const width = 900;
    const height = Math.round((width * shown.clientHeight) / shown.clientWidth);
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(shown, 0, 0, width, height);
    const grey = context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
    return { pixels: Array.from(grey, (value) => (value > 127 ? "1" : "0")).join(""), width, height };
  });
  const rgba = Uint8ClampedArray.from({ length: 4 * pixels.length }, (_, index) => 255 * pixels[index >> 2]);
  return jsQR(rgba, width, height)?.data;
}

test.describe("with a clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  test("the link and the answer are copied", async ({ page }) => {
    const url = await shareRow(page);
    await button(page, "Copy link").tap();
    await expect.poll(() => clipboard(page)).toBe(url);
    await button(page, "Copy answer as text").tap();
    await expect.poll(() => clipboard(page)).toContain("8 strikes · proven fewest\nLeft to right 3·0·1·1·3");
    expect(await clipboard(page)).toMatch(/Stand here[^]*Cube 5: facing right\nhttp/);
  });

  test("a board's answer is copied as a table", async ({ page }) => {
    await page.goto(`./${linkTo(allLit(3))}`);
    await button(page, "Share").tap();
    await button(page, "Copy answer as text").tap();
    await expect.poll(() => clipboard(page)).toContain("1 0 1\n0 1 0\n1 0 1\nThe start:\n1 1 1\n1 1 1\n1 1 1\n");
  });

  test("without the clipboard's own interface, the older way copies", async ({ page }) => {
    await page.addInitScript(() => (navigator.clipboard.writeText = undefined));
    const url = await shareRow(page);
    await button(page, "Copy link").tap();
    await expect.poll(() => clipboard(page)).toBe(url);
  });
});

test("the system's share sheet gets the link", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (content) => (window.shared = content)));
  const url = await shareRow(page);
  await button(page, "Share with…").tap();
  expect(await page.evaluate(() => window.shared)).toEqual({ title: "Araumi: row of five", url });
});

test("the QR code and the picture both scan to the link", async ({ page }) => {
  const url = await shareRow(page);
  expect(await scan(page.getByAltText("QR code of the link"))).toBe(url);
  await button(page, "Save answer as a picture").tap();
  const picture = page.getByRole("img", { name: "Answer" });
  await expect(picture).toHaveAttribute("src", /^data:image\/png/);
  expect(await scan(picture)).toBe(url);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").tap()]);
  expect(download.suggestedFilename()).toBe("lockstep.png");
});

test("a link too long for a QR code says so", async ({ page }) => {
  const start = Array.from({ length: 4096 }, (_, index) => (index * index) % 251);
  await page.goto(`./${linkTo({ states: 251, grid: { rows: 64, cols: 64 }, start })}`);
  await button(page, "Share").tap();
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});

test("an in-app browser with none of the means still shares and exports, as text", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["clipboard", "share", "serviceWorker", "wakeLock"]) {
      delete Navigator.prototype[name];
    }
    Object.defineProperty(window, "localStorage", { value: null });
    document.execCommand = () => false;
  });
  const url = await shareRow(page);
  await expect(button(page, "Share with…")).toHaveCount(0);
  await button(page, "Copy link").tap();
  await expect(page.getByRole("dialog")).toContainText("press and hold");
  const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
  expect(await page.locator("textarea:focus").evaluate(selected)).toBe(url);

  await button(page, "Close").tap();
  await button(page, "Menu").tap();
  await expect(page.getByRole("dialog")).toContainText("real browser");
  await button(page, "Export as a file").tap();
  expect(JSON.parse(await page.locator("textarea").inputValue()).start).toEqual([0, 0, 0, 3, 3]);
});

test("three hundred quick taps break nothing, under Safari's limit on history changes", async ({ page }) => {
  await page.addInitScript(() => {
    const [replace, times] = [history.replaceState.bind(history), []];
    history.replaceState = (...parts) => {
      times.push(Date.now());
      if (times.filter((time) => time > Date.now() - 30_000).length > 100) {
        window.refused = true;
        throw new DOMException("too many", "SecurityError");
      }
      replace(...parts);
    };
  });
  await page.goto("./#/araumi-row");
  await piece(page, 0).waitFor();
  await page.evaluate(async () => {
    for (let tap = 0; tap < 302; tap++) {
      document.querySelector(`[data-piece="${3 + (tap % 2)}"]`).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(answer(page)).toHaveAttribute("data-total", "8");
  await button(page, "Share").tap();
  await expect(page).toHaveURL(await page.getByRole("textbox").inputValue());
  expect(await page.evaluate(() => window.refused)).toBeUndefined();
  await page.reload();
  await expectState(page, [0, 0, 0, 3, 3]);
});
