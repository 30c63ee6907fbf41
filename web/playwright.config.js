import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./e2e/support/browsers.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because these wait for outcomes and measure no speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { screenshot: "only-on-failure", actionTimeout: 30_000 },
  projects: [
    {
      name: "chromium",
      use: { ...PHONE, launchOptions: launchOptions("chromium") },
    },
    {
      // Stock Firefox, driven over WebDriver BiDi.
      name: "firefox",
      testMatch: "main-flow.spec.js",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        viewport: PHONE.viewport,
        launchOptions: launchOptions("firefox"),
      },
    },
  ],
});
