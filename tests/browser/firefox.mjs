// node firefox.mjs FIREFOX ADDRESS: uses a page's k-means and PCA widgets, and prints the captions.
// Playwright drives only its own build of Firefox. Puppeteer drives an ordinary one.

import puppeteer from "puppeteer-core";

const [executablePath, address] = process.argv.slice(2);
// The page is closed long before optimizing Pyodide's code would pay.
const extraPrefsFirefox = { "javascript.options.wasm_optimizingjit": false };
const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(address);
  const inLab = address.includes("/lab/");
  if (inLab) {
    await page.waitForFunction(
      () =>
        window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status ===
          "idle" && !document.querySelector("#jupyterlab-splash"),
    );
    await page.evaluate(() => void window.jupyterapp.commands.execute("notebook:run-all-cells"));
  }
  // The site draws still pictures with the same renderer, and they never answer.
  const place = inLab ? page : await page.waitForSelector(".live");
  const root = await place.waitForSelector(".paradigms-widget");
  const captions = [];
  const pause = () => new Promise((done) => setTimeout(done, 600)); // for a glide to end
  const read = async () => {
    await pause();
    await page.waitForFunction((widget) => widget.ariaBusy === "false", {}, root);
    await pause();
    captions.push(await root.$eval(".pw-caption", (caption) => caption.textContent));
  };
  const middle = async (selector) => {
    const box = await (await root.$(`${selector} circle`)).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 8 });
    await page.mouse.up();
  };

  await root.evaluate((widget) => widget.scrollIntoView({ block: "center", behavior: "instant" }));
  await read();
  if (await root.$('[data-handle="center"]')) {
    await (await root.$(".pw-steps .pw-primary")).click();
    await read();
    const center = await middle('[data-handle="center"][data-index="1"]');
    await drag(center, await middle('[data-handle="point"][data-index="6"]'));
    await read();
    await (await root.$('[aria-label="Last step"]')).click();
  } else {
    const [x, y] = await middle("[data-handle]:has(.pw-halo)");
    await drag([x, y], [x + 90, y + 40]);
  }
  await read();
  await (await root.$(".pw-present")).click();
  await page.waitForSelector(".pw-presenting");
  await page.keyboard.press("PageUp");
  await read();
  console.log(JSON.stringify(captions));
} finally {
  await browser.close();
}
