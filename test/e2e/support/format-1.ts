import { readFileSync } from 'node:fs';
import { storeRows } from './storage';

const fixture = new URL('../../fixtures/format-1/database.json', import.meta.url);
export const { tables } = JSON.parse(readFileSync(fixture, 'utf8'));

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

/** Gives a phone that has never run the app the database that format 1 left behind. */
export async function storeFormat1({ page, site }) {
  // A picture gives the app's origin without starting the app.
  await page.goto(`${site.url}icons/icon-192.png`);
  await storeRows(page, tables, KEYS);
}
