import { expect, test } from 'vitest';
import { owedTests } from '../../src/battle/owed';
import { piecesIn } from '../../src/battle/state';
import thomas from '../../src/rulesets/neil-thomas/ruleset';
import { Table } from '../support/table';

const [FIRST, SECOND, THIRD, TARGET] = [
  '84th Line',
  '74th Line',
  '17th Chasseurs',
  'Hess Regiment',
];

function threeChargeOne() {
  const table = new Table(thomas);
  const charges = [FIRST, SECOND, THIRD].map((name) => table.act('charge', [name, TARGET]));
  const fights = () =>
    owedTests(table.game).map(({ cast }) =>
      piecesIn(cast).map((id) => table.state.pieces[id].name),
    );
  return { table, charges, fights };
}

test('later chargers join the fight that is owed, each of them once', () => {
  const { table, fights } = threeChargeOne();
  table.act('charge', [SECOND, TARGET]);
  expect(fights()).toEqual([[FIRST, TARGET, SECOND, THIRD]]);
});

test('a unit that charges an attacker joins the defender', () => {
  const { table, fights } = threeChargeOne();
  table.act('charge', ['Haller Hussars', FIRST]);
  expect(owedTests(table.game)[0].cast.joined.defender).toEqual([table.piece('Haller Hussars').id]);
  expect(fights()).toHaveLength(1);
});

test('the next unit leads the fight when the first is gone, and undo puts it back', () => {
  const { table, fights } = threeChargeOne();
  table.correct(FIRST, { morale: 'removed' });
  expect(fights()).toEqual([[SECOND, TARGET, THIRD]]);
  table.undo();
  expect(fights()).toEqual([[FIRST, TARGET, SECOND, THIRD]]);
});

test('the fight lapses when its target is gone', () => {
  const { table, fights } = threeChargeOne();
  table.correct(TARGET, { morale: 'removed' });
  expect(fights()).toEqual([]);
});

test('striking out the last charge takes that unit out of the fight', () => {
  const { table, charges, fights } = threeChargeOne();
  table.strike(charges[2]);
  expect(fights()).toEqual([[FIRST, TARGET, SECOND]]);
});

test('an owed test lapses when its unit no longer fits the role', () => {
  const table = new Table(thomas);
  table.correct(FIRST, { morale: 'staggered' });
  table.act('attach', ['General Beuret', FIRST]);
  table.goTo('morale-0');
  expect(table.owed).toEqual([`rally: ${FIRST}`]);
  table.correct(FIRST, { morale: 'steady' });
  expect(table.owed).toEqual([]);
});
