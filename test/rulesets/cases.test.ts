import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_MANIFESTS } from '../../src/rulesets/registry';

// An adapter maps each procedure of its case file to `(given, measure) => odds`.
const adapters = import.meta.glob('./*/cases.ts', { eager: true, import: 'default' });
const copies = join(import.meta.dirname, '../fixtures/cases');
const folder = process.env.RULE_CASES || copies;
const files = readdirSync(folder).filter((file) => file.endsWith('.json'));

test('there are cases to run', () => {
  expect(files).not.toEqual([]);
});

test('every built-in ruleset has its cases', () => {
  expect(readdirSync(copies)).toEqual(
    expect.arrayContaining(BUILT_IN_MANIFESTS.map(({ id }) => `${id}.json`)),
  );
});

describe.each(files)('%s', (file) => {
  const adapter = adapters[`./${basename(file, '.json')}/cases.ts`];
  const cases = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const named = cases.map((each) => [
    `${each.procedure} ${each.measure} ${JSON.stringify(each.given)}`,
    each,
  ]);

  test.each(named)('%s', (_name, { procedure, given, measure, odds }) => {
    expect(adapter[procedure](given ?? {}, measure)).toEqual(odds);
  });
});
