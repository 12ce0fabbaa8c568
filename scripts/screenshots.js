// Remakes the pictures in docs/pictures from the built app.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { ensureChromium, launchOptions } from './lib/chromium.js';
import { ensureDependencies, run, TO_STANDARD_ERROR } from './lib/project.js';
import { pictureBattle } from './screenshots/battle.js';
import { pictureHouseRules } from './screenshots/house-rules.js';

ensureDependencies();
await ensureChromium();
run('vite', ['build', '--logLevel', 'warn'], TO_STANDARD_ERROR);

// These need packages that may only just have been installed.
const { chromium } = await import('@playwright/test');
const { builtApp, listen, serveFolder } = await import('./lib/server.js');

const folder = fileURLToPath(new URL('../docs/pictures', import.meta.url));
const server = createServer(serveFolder(builtApp));
const appUrl = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}/`;
const browser = await chromium.launch(launchOptions());
try {
  for (const takePictures of [pictureBattle, pictureHouseRules]) {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 2,
      locale: 'en-GB',
    });
    await takePictures(page, appUrl, folder);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
