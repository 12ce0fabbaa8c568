import { expect, test } from '@playwright/test';
import { hasWebKit, NO_WEBKIT } from '../../scripts/lib/webkit.js';
import { Site } from './support/site';
import { WebKit } from './support/webkit';

const site = new Site();
let webkit: WebKit | undefined;

test.afterEach(async () => {
  await webkit?.stop();
  await site.stop();
});

test('WebKit plays a battle with no server, and has it after a reload @webkit', async () => {
  test.skip(!hasWebKit() && !process.env.CI, NO_WEBKIT);
  expect(hasWebKit(), NO_WEBKIT).toBe(true);
  webkit = new WebKit();
  await Promise.all([site.start(), webkit.start()]);
  await webkit.open(site.url);
  await webkit.sees('Ready to use offline');
  await site.stop();

  await webkit.open(`${site.url}?offline`);
  await webkit.tap('Play a sample battle');
  await webkit.sees('Turn 1');
  await webkit.tap('Fire', '23rd Fusiliers', 'Kazan Regiment', 'Red', 'Roll');
  await webkit.sees('Saved');
  const result = await webkit.evaluate(
    'document.querySelector(".instruction").firstChild.textContent',
  );
  expect(result).toMatch(/Remove \d+ figure|No losses/);

  await webkit.open(`${site.url}?again`);
  await webkit.tap('Continue The Alma', 'Log');
  await webkit.sees(result);
  await webkit.tap('Undo');
  await webkit.sees('Undone');
});
