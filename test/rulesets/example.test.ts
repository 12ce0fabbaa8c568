import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { oddsAfter, situate } from '../support/cases';
import { describeContract } from '../support/contract';

// The manual's files go into a copy of the layout, so that their imports work as written.
const root = mkdtempSync(join(tmpdir(), 'adjutant-example-'));
afterAll(() => rmSync(root, { recursive: true }));
const folder = join(root, 'rulesets/volleys');
mkdirSync(folder, { recursive: true });
for (const layer of ['rules', 'dice', 'army'])
  symlinkSync(resolve('src', layer), join(root, layer), 'junction');
symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
const manual = readFileSync('docs/rulesets.md', 'utf8');
for (const [, name, code] of manual.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)) {
  writeFileSync(join(folder, name), code);
}
const config = { extends: resolve('tsconfig.json'), include: ['rulesets'] };
writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(config));

const { default: example } = await import(join(folder, 'ruleset.ts'));

test('the manual’s example type-checks', { timeout: 60_000 }, () => {
  const command = [resolve('node_modules/typescript/bin/tsc'), '--project', root];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('twelve figures roll two dice, which need sixes against cover', () => {
  const tried = situate(example, 'fire', {}, { 'modifiers.cover': true });
  expect(oddsAfter(tried, ({ target }) => target.lost)).toEqual({
    0: '25/36',
    1: '5/18',
    2: '1/36',
  });
});

describeContract(example);
