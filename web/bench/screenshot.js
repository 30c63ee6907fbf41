// How long a phone-size screenshot takes from being chosen to being a drawn board.
// Run it with `cargo xtask bench screenshot`; docs/screenshots.md has the figures.

import { launchChromium, PHONE } from "../e2e/support/browsers.js";
import { allLit, linkTo } from "../e2e/support/puzzles.js";
import { serve } from "../e2e/support/server.js";
import { drawScene } from "../screenshots/draw.js";
import { boardScene } from "../screenshots/scene.js";

const PICTURES = 20;
const TARGET_MS = 500;
const DEVICE = { width: 390, height: 844, scale: 3 };

/** Runs in the browser: `read` resolves to the time from choosing a file to the frame that shows a result. */
function watchReading() {
  window.read = new Promise((resolve) => {
    const onChoice = async ({ timeStamp }) => {
      while (!document.querySelector('[data-answer="incomplete"], dialog[open]')) {
        await new Promise(requestAnimationFrame);
      }
      resolve(performance.now() - timeStamp);
    };
    addEventListener("change", onChoice, { once: true, capture: true });
  });
}

const site = await serve();
const browser = await launchChromium();
const times = [];
for (let seed = 0; seed < PICTURES; seed++) {
  const { file } = await drawScene(browser, boardScene("held-out", seed, { device: DEVICE }));
  // A new page each time, so that every figure includes fetching and starting the worker.
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(site.url + linkTo(allLit(3)));
  await page.evaluate(watchReading);
  await page.locator("[data-screenshot]").setInputFiles(file);
  times.push(Math.round(await page.evaluate(() => window.read)));
  await page.close();
}
times.sort((a, b) => a - b);
console.log(`Chromium ${browser.version()}, ${PICTURES} screenshots of 1170 × 2532, in ms:`);
console.table([{ median: times[PICTURES / 2], worst: times.at(-1), [`within ${TARGET_MS}`]: times.at(-1) <= TARGET_MS }]);

await browser.close();
await site.stop();
