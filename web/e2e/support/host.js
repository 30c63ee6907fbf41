// Reads what the boot script tells the page.

import { expect } from "@playwright/test";

export const hostField = (page, field) => page.evaluate((name) => window.lockstepHost[name], field);

export async function offlineReady(page) {
  await expect.poll(() => hostField(page, "offline")).toBe("ready");
}

export const cacheNames = (page) => page.evaluate(() => caches.keys());
