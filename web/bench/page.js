// How quickly the page starts and answers, on a slow connection and a slow processor.
// Run it with `cargo xtask bench page`; docs/page-speed.md explains the method.

import { setTimeout as pause } from "node:timers/promises";
import { launchChromium, PHONE } from "../e2e/support/browsers.js";
import { allLit, linkTo } from "../e2e/support/puzzles.js";
import { serve } from "../e2e/support/server.js";

const SLOWDOWN = 4;
const CONNECTION = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const LOADS = 5;
const TAPS = 40;
const TAP_TARGET_MS = 50;
const SEARCH_MS = 5000;

const board = (size, states, goal) =>
  linkTo({ states, grid: { rows: size, cols: size }, start: Array(size * size).fill(0), goal });

const SCREENS = {
  "Araumi row": "#/araumi-row",
  "Araumi square": "#/araumi-square",
  "5 x 5, 2 colours": board(5, 2, 0),
  "8 x 8, 4 colours": board(8, 4, 0),
  "9 x 9, 6 colours": board(9, 6, 0),
  "10 x 10, 4 colours": board(10, 4, 0),
  "10 x 10, 9 colours, any": board(10, 9, "same"),
};

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** A page with empty caches on a slowed processor. */
async function slowPage(browser, options) {
  const page = await browser.newPage({ ...PHONE, ...options });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return { page, devtools };
}

/** Runs in the browser: `afterFrame()` gives the time at which the next frame has been drawn. */
function defineAfterFrame() {
  window.afterFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
}

/** Runs in the browser: `firstAnswer` resolves when an answer has been drawn. */
function watchFirstAnswer() {
  window.firstAnswer = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector('[data-answer="solved"]')) {
        observer.disconnect();
        resolve(window.afterFrame());
      }
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/**
 * Runs in the browser: `answered` resolves to the times to the next tap's drawn answer, from the lifting of the
 * finger and from the click, which is when the browser first tells the page that it was a tap.
 */
function watchTap(piece) {
  const control = document.querySelector(`[data-piece="${piece}"]`);
  const before = control.dataset.state;
  window.answered = new Promise((resolve) => {
    const onClick = async ({ timeStamp: lifted }) => {
      const clicked = performance.now();
      let drawn;
      do {
        drawn = await window.afterFrame();
      } while (control.dataset.state === before || document.querySelector('[data-answer="searching"]'));
      resolve({ fromLift: drawn - lifted, fromClick: drawn - clicked });
    };
    addEventListener("click", onClick, { once: true, capture: true });
  });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function measureLoad(browser, site) {
  const { page, devtools } = await slowPage(browser);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", CONNECTION);
  await page.addInitScript(defineAfterFrame);
  await page.addInitScript(watchFirstAnswer);
  const visit = async () => {
    await page.goto(`${site.url}#/araumi-row`, { waitUntil: "commit" });
    return page.evaluate(() => window.firstAnswer);
  };

  site.requests.length = 0;
  const answer = await visit();
  const bytes = site.requests.reduce((sum, request) => sum + request.bytes, 0);
  const shell = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto("about:blank");
  const again = await visit();
  await page.close();
  return { shell, answer, again, bytes };
}

async function measureTaps(browser, site, fragment) {
  const { page, devtools } = await slowPage(browser, { serviceWorkers: "block" });
  await page.addInitScript(defineAfterFrame);
  await page.goto(site.url + fragment);
  await page.waitForSelector("[data-answer]");
  const pieces = await page.locator("[data-piece]").count();
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    // 37 shares no factor with any of the piece counts, so the taps spread over the whole puzzle.
    const piece = (tap * 37) % pieces;
    const point = await page.evaluate(watchTap, piece);
    // Bare touches: Playwright's own tap runs checks in the page, which would be timed too.
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await pause(60);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await pause(350);
    times.push(await page.evaluate(() => window.answered));
  }
  await page.close();
  return times;
}

/** The longest task of the page, at full speed, while the worker improves an answer that it cannot prove. */
async function measureSearch(browser, site) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(site.url + linkTo(allLit(61)));
  await page.waitForSelector('[data-proven="false"]');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await browser.startTracing(page, { categories: ["toplevel", "devtools.timeline"] });
  await page.waitForTimeout(SEARCH_MS);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  await page.close();
  const { pid, tid } = events.find((event) => event.name === "UpdateLayoutTree");
  const tasks = events.filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith("RunTask"));
  return Math.max(...tasks.map((task) => task.dur ?? 0)) / 1000;
}

const site = await serve();
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}, processor slowed ${SLOWDOWN} times`);

const loads = [];
for (let load = 0; load < LOADS; load++) {
  loads.push(await measureLoad(browser, site));
}
const median = (field) => Math.round(quantile(loads.map((load) => load[field]), 0.5));
console.log(`\nAt 1.6 Mbit/s and ${CONNECTION.latency} ms latency, median of ${LOADS}:`);
console.table({
  "shell painted": { ms: median("shell") },
  "first answer": { ms: median("answer"), "gzipped bytes": median("bytes") },
  "first answer, later visit": { ms: median("again") },
});

const rows = {};
for (const [name, fragment] of Object.entries(SCREENS)) {
  const times = await measureTaps(browser, site, fragment);
  const at = (field, share) => Math.round(quantile(times.map((time) => time[field]), share));
  rows[name] = {
    "click, median": at("fromClick", 0.5),
    "click, 95%": at("fromClick", 0.95),
    "lift, median": at("fromLift", 0.5),
    "lift, 95%": at("fromLift", 0.95),
    [`95% within ${TAP_TARGET_MS} ms`]: at("fromLift", 0.95) <= TAP_TARGET_MS,
  };
}
console.log(`\nTo the drawn answer, in ms, over ${TAPS} taps; the target is ${TAP_TARGET_MS}:`);
console.table(rows);

console.log(`\nLongest task while 61 × 61 is searched: ${Math.round(await measureSearch(browser, site))} ms`);

await browser.close();
await site.stop();
