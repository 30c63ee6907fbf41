// Finds the browsers that are installed.

import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

/** The context that tests and benchmarks use unless they say otherwise. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en-US" };

const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)));

const PLACES = {
  chromium: () => [
    ...onPath("google-chrome", "chromium", "chromium-browser"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
    chromium.executablePath(),
  ],
  firefox: () => [
    ...onPath("firefox-esr", "firefox"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
  ],
};

/** The program for "chromium" or "firefox", if there is one. LOCKSTEP_CHROMIUM and LOCKSTEP_FIREFOX come first. */
export function findBrowser(name) {
  return process.env[`LOCKSTEP_${name.toUpperCase()}`] || PLACES[name]().find((file) => existsSync(file));
}

export function chromiumOptions() {
  return { executablePath: findBrowser("chromium"), args: ["--disable-quic"] };
}

export function launchChromium() {
  return chromium.launch(chromiumOptions());
}
