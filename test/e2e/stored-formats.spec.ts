import { readFileSync } from 'node:fs';
import { expect, test } from './support';
import { Player } from './support/player';
import { storeRows } from './support/storage';

const fixture = new URL('../fixtures/format-1/database.json', import.meta.url);
const { tables } = JSON.parse(readFileSync(fixture, 'utf8'));

/** Each table's key and indexes in format 1. Like the fixture, this must never change. */
const KEYS = {
  armies: ['id', 'updated'],
  campaigns: ['id', 'updated'],
  houseRules: ['id', 'updated'],
  battles: ['id', 'updated', 'playing'],
  starts: ['id'],
  snapshots: ['id'],
  entries: [['battle', 'seq']],
  drafts: ['id'],
};

test('a database stored in format 1 opens whole, and can be played on @faults', async ({
  phone,
}) => {
  const { page } = phone;
  const player = new Player(phone);
  const shows = (words: string) => expect(page.getByRole('main')).toContainText(words);
  for (const name of Object.keys(KEYS)) expect(tables[name], name).not.toEqual([]);
  // A picture gives the app's origin without starting the app.
  await page.goto(`${phone.site.url}icons/icon-192.png`);
  await storeRows(page, tables, KEYS);

  for (const { id, data } of tables.armies) {
    await phone.open(`/armies/${id}`);
    await expect(player.title).toHaveText(data.name);
    for (const unit of data.brigades.flatMap(({ units }) => units)) await shows(unit.name);
  }
  for (const [name, list] of [
    ['campaigns', '/campaigns'],
    ['houseRules', '/house-rules'],
  ] as const) {
    for (const { data } of tables[name]) {
      await phone.open(list);
      await player.tap(data.name);
      await expect(page).not.toHaveURL(new RegExp(`${list}$`));
      await expect(page.locator('.top-bar')).toContainText(data.name);
    }
  }
  for (const { id, data } of tables.battles) {
    await phone.open(`/battles/${id}`);
    await expect(player.title).toHaveText(data.header.name);
    await expect(player.subtitle).toContainText(data.ending ? 'Victory' : `Turn ${data.turn} ·`);
    await phone.open(`/battles/${id}/log`);
    const actions = tables.entries.filter((row) => row.battle === id && row.data.kind === 'action');
    for (const action of actions) await shows(action.data.text);
  }
  await phone.open('/device');
  await player.tap('Look for damaged battles');
  await shows('Every battle can be read');

  const alma = tables.battles.find(({ data }) => data.header.name === 'The Alma');
  const draft = tables.drafts.find(({ id }) => id === alma.id);
  await phone.open('/');
  await player.tap('Continue The Alma', 'Finish the half-entered roll');
  await expect(player.control(`Take back the ${draft.data.entered[0]}`)).toBeVisible();
  await player.tap('Back');
  await player.nextPhase();
});
