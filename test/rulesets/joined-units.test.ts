import { expect, test } from 'vitest';
import clans from '../../src/rulesets/clans/ruleset';
import neilThomas from '../../src/rulesets/neil-thomas/ruleset';
import { Table } from '../support/table';

test('Neil Thomas: every unit on the beaten side retreats and tests', () => {
  const table = new Table(neilThomas);
  table.goTo('melee-0');
  const { text } = table.act('melee', [['74th Line', '84th Line'], 'Hess Regiment'], {
    dice: [0, 2],
  });
  expect(text).toContain('84th Line must retreat too.');
  expect(table.owed).toEqual(['morale: 74th Line (later)', 'morale: 84th Line (later)']);
  expect(['74th Line', '84th Line'].map((name) => table.piece(name).hits)).toEqual([2, 0]);
});

test('Clans: every unit on the beaten side falls back, and none on the other', () => {
  const fight = (dice) =>
    new Table(clans).act('melee', [['Clanranald’s', 'Glengarry’s'], 'Lee’s Foot'], { dice }).text;
  expect(fight([0, 2])).toContain('Glengarry’s must fall back too.');
  expect(fight([2, 0])).not.toContain('Glengarry’s');
});
