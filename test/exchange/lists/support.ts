import { readFileSync } from 'node:fs';
import { unitsOf, type Army } from '../../../src/army/army';
import { armyToCsv, openList, readList, type ListChoices } from '../../../src/exchange/lists';
import { builtInRegistry } from '../../../src/rulesets/registry';

export const crimean = await builtInRegistry.load({ ruleset: 'crimean' });

export function sample(name: string) {
  return new Uint8Array(readFileSync(new URL(`../../fixtures/armies/${name}`, import.meta.url)));
}

export const CLEAN = new TextDecoder().decode(sample('clean.csv'));

export async function read(list: string | Uint8Array, choices?: ListChoices, ruleset = crimean) {
  const bytes = typeof list === 'string' ? new TextEncoder().encode(list) : list;
  const reading = readList(await openList(bytes), ruleset, choices);
  return {
    ...reading,
    csv: armyToCsv(reading.army, ruleset),
    units: unitsOf(reading.army).map(({ name, fields }) => ({ name, ...fields })),
    outline: reading.army.brigades.map(
      ({ name, units }) => `${name}: ${units.map((unit) => unit.name).join(' | ')}`,
    ),
    problems: reading.problems.map(({ text }) => text),
    said: reading.remarks.map(({ severity, text }) => `${severity}: ${text}`).join('\n'),
  };
}

export function withoutIds(army: Army): unknown {
  return JSON.parse(JSON.stringify(army, (key, value) => (key === 'id' ? undefined : value)));
}
