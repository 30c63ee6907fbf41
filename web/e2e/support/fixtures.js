// The `test` that every spec imports. Each test has a server of its own, so `page.goto("./#/araumi-row")`
// works, and fails on any uncaught error, policy violation or request to another origin.

import { test as plain, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = plain.extend({
  /** The path that the site is served under. */
  sitePath: ["/", { option: true }],

  site: async ({ sitePath }, use) => {
    const site = await serve({ base: sitePath });
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** What went wrong so far. A test that provokes a fault checks it and takes it out. */
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
      context.on("console", (message) => {
        if (message.text().startsWith("policy violation")) {
          faults.push(message.text());
        }
      });
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith("http") && url.origin !== new URL(site.url).origin) {
          faults.push(`request to another origin: ${url}`);
        }
      });
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => {
          console.error(`policy violation: ${event.violatedDirective} ${event.blockedURI}`);
        });
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
