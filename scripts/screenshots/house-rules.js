// Plays through the example in docs/house-rules.md, and takes its pictures.
import { join } from 'node:path';
import { tapIn } from './tap.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('@playwright/test').Locator} Locator */

/**
 * @param {Page} page a phone-sized page whose storage holds no house rules
 * @param {string} appUrl
 * @param {string} folder where the house-rules-*.png files go
 * @returns {Promise<void>}
 */
export async function pictureHouseRules(page, appUrl, folder) {
  /** @type {(name: string, within?: Page | Locator) => Promise<void>} */
  const tap = (name, within = page) => tapIn(within, name);
  /** @type {(name: string, within?: Page | Locator) => Locator} */
  const blank = (name, within = page) => within.getByRole('textbox', { name, exact: true });
  /** @type {(title: string) => Locator} */
  const fold = (title) =>
    page.locator('details').filter({ has: page.locator('summary strong', { hasText: title }) });
  /** @type {(title: string) => Promise<void>} */
  const toggle = (title) => fold(title).locator('summary').click();
  /** @type {(name: string, top: Locator) => Promise<void>} */
  const picture = async (name, top) => {
    await top.evaluate((element) => {
      element.ownerDocument.querySelector(':focus')?.closest('input')?.blur();
      element.scrollIntoView();
    });
    await page.screenshot({ path: join(folder, `house-rules-${name}.png`), scale: 'css' });
  };

  await page.goto(`${appUrl}#/house-rules/change`);
  await tap('Honours of War');
  await toggle('Hits, by score');
  await blank('Standard, 3').fill('1');
  await page.getByText('Saved').waitFor();
  await picture('variant', page.locator('.blank-grid > div').nth(1));

  await page.goto(`${appUrl}#/house-rules/new`);
  await blank('Name').fill('Border Wars');
  await picture('templates', blank('Name'));
  await tap('Hit and save');
  await tap('Units');
  await toggle('Grades, numbers and markers');
  const grade = page.getByRole('group', { name: 'field 2' });
  await tap('Add an option', grade);
  await blank('Option', grade).last().fill('Militia');
  await picture('units', grade);
  await tap('Done');
  await picture('problems', page.locator('.card.warning'));

  await tap('Morale');
  await picture('gap', blank('Regular'));
  await blank('Militia').fill('5');
  await tap('Done');
  await tap('Melee');
  await blank('Militia').fill('5');
  await tap('Done');

  await tap('Fire');
  await toggle('Dice');
  await blank('Number of figures per die').fill('3');
  await picture('dice', fold('Dice'));
  await tap('Done');

  await tap('Add a test');
  await tap('Read a table');
  await blank('Name of the test').fill('Raid');
  await tap('It is against an enemy unit');
  await tap('Move');
  await toggle('No effect');
  await blank('To').fill('4');
  await tap('Add a result');
  await blank('Name of the result', fold('New result')).fill('Plundered');
  await tap('Add an effect', fold('Plundered'));
  await blank('Amount').fill('2');
  await picture('result', fold('Plundered'));
}
