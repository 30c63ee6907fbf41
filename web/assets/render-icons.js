// Renders the PNG icons from icon.svg. Run `node assets/render-icons.js` in web/; it needs ImageMagick.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../e2e/support/browsers.js";

const ICONS = [
  { name: "icon-192.png", size: 192, share: 0.76 },
  { name: "icon-512.png", size: 512, share: 0.76 },
  // A mask may cut away everything outside the middle 80% circle.
  { name: "icon-maskable.png", size: 512, share: 0.62 },
  { name: "apple-touch-icon.png", size: 180, share: 0.76 },
];

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const drawing = readFileSync(beside("icon.svg"), "utf8");
const browser = await launchChromium();
for (const { name, size, share } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;padding:${(size * (1 - share)) / 2}px;background:#15131d">${drawing}`);
  const input = await page.screenshot();
  // A small palette keeps the files small.
  execFileSync("convert", ["png:-", "+dither", "-colors", "48", "-strip", "-quality", "90", beside(name)], { input });
}
await browser.close();
