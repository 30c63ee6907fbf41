/**
 * Opens a page of a Playwright Chromium `browser` to draw scenes on. `draw(scene)` gives the file, in
 * the shape that `setInputFiles` takes, and the board's place in the picture's pixels.
 */
export async function openEasel(browser) {
  const context = await browser.newContext({ viewport: null, isMobile: false, hasTouch: false });
  const page = await context.newPage();
  // Playwright fixes the pixel ratio per context; the protocol can change it per picture.
  const protocol = await context.newCDPSession(page);
  async function draw({ name, device, html, quality }) {
    const { width, height, scale } = device;
    await protocol.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: scale, mobile: false });
    await page.setContent(html);
    const place = await page.evaluate((ratio) => {
      const box = document.querySelector("#board")?.getBoundingClientRect();
      return box && { left: box.left * ratio, top: box.top * ratio, right: box.right * ratio, bottom: box.bottom * ratio };
    }, scale);
    const format = quality ? "jpeg" : "png";
    const { data } = await protocol.send("Page.captureScreenshot", { format, quality, optimizeForSpeed: true });
    return { place, file: { name: `${name}.${format}`, mimeType: `image/${format}`, buffer: Buffer.from(data, "base64") } };
  }
  return { draw, close: () => context.close() };
}

/** Draws one scene. */
export async function drawScene(browser, scene) {
  const easel = await openEasel(browser);
  try {
    return await easel.draw(scene);
  } finally {
    await easel.close();
  }
}
