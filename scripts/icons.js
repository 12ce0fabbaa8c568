// Renders the PNG icons from public/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium, launchOptions } from './lib/chromium.js';
import { ensureDependencies, projectRoot } from './lib/project.js';

// A platform that cuts its own shape needs a square field. Android may keep only the central
// circle, 80% across, so the emblem shrinks to fit it.
const SQUARE_FIELD = '#field { rx: 0 }';
const SAFE_EMBLEM = '#emblem { transform-origin: center; scale: 0.8 }';
const ICONS = [
  { name: 'icon-192.png', size: 192, style: '' },
  { name: 'icon-512.png', size: 512, style: '' },
  { name: 'maskable-512.png', size: 512, style: SQUARE_FIELD + SAFE_EMBLEM },
  { name: 'apple-touch-icon.png', size: 180, style: SQUARE_FIELD },
];

ensureDependencies();
await ensureChromium();
const { chromium } = await import('@playwright/test');

const folder = join(projectRoot, 'public', 'icons');
const drawing = readFileSync(join(folder, 'icon.svg'), 'utf8');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>svg { position: fixed; inset: 0 } ${style}</style>${drawing}`);
  await page.screenshot({ path: join(folder, name), omitBackground: true });
}
await browser.close();
