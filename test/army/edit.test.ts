import { expect, test } from 'vitest';
import { MAX_UNITS, unitsOf } from '../../src/army/army';
import {
  copyArmy,
  copyBrigade,
  moveBrigade,
  moveUnit,
  putUnit,
  removeBrigade,
  removeUnit,
  restoreUnit,
} from '../../src/army/edit';
import { nextName } from '../../src/army/next-name';
import { whyBadName } from '../../src/army/values';

const unit = (id) => ({ id, name: id, fields: {} });
const brigade = (id, units) => ({ id, name: id, commander: null, units: units.map(unit) });
const army = {
  id: 'army',
  name: 'Army',
  commander: null,
  brigades: [brigade('I', ['a', 'b']), brigade('II', ['c'])],
};
const layout = ({ brigades }) =>
  brigades.map(({ units }) => units.map(({ name }) => name).join('')).join('|');

test.each([
  ['a', 1, 'ba|c'],
  ['b', 1, 'a|bc'],
  ['c', -1, 'abc|'],
  ['a', -1, 'ab|c'],
  ['c', 1, 'ab|c'],
])('moving %s by %i gives %s', (id, direction, expected) => {
  expect(layout(moveUnit(army, id, direction))).toBe(expected);
});

test('brigades move, and stop at the ends', () => {
  expect(layout(moveBrigade(army, 'II', -1))).toBe('c|ab');
  expect(layout(moveBrigade(army, 'I', -1))).toBe('ab|c');
});

test('a unit is replaced in place, added after another, or moved between brigades', () => {
  expect(layout(putUnit(army, 'I', { ...unit('a'), name: 'z' }))).toBe('zb|c');
  expect(layout(putUnit(army, 'I', unit('n'), 'a'))).toBe('anb|c');
  expect(layout(putUnit(army, 'II', unit('a')))).toBe('b|ca');
});

test('a deleted unit goes back where it was, even if its brigade has gone', () => {
  const [first] = army.brigades;
  expect(restoreUnit(removeUnit(army, 'a'), first, unit('a'))).toEqual(army);
  expect(layout(restoreUnit(removeBrigade(army, 'I'), first, unit('a')))).toBe('c|a');
});

test('copies share no id with their originals', () => {
  const ids = [copyBrigade(army, 'I'), copyArmy(army, 'Twin')].flatMap(unitsOf).map(({ id }) => id);
  expect(new Set(ids).size).toBe(8);
});

test('an army cannot grow past its limit', () => {
  const full = {
    ...army,
    brigades: [
      brigade(
        'I',
        Array.from({ length: MAX_UNITS }, (_, index) => `${index}`),
      ),
    ],
  };
  expect(() => putUnit(full, 'I', unit('extra'))).toThrow('An army can have 2000 units.');
  expect(() => copyBrigade(full, 'I')).toThrow('An army can have 2000 units.');
});

test.each([
  ['1st Foot', [], '2nd Foot'],
  ['10th Hussars', [], '11th Hussars'],
  ['22nd Foot', ['23rd Foot'], '24th Foot'],
  ['Guards', [], 'Guards 2'],
  ['Полк 9', [], 'Полк 10'],
])('the unit after %s', (name, taken, expected) => {
  expect(nextName(name, taken)).toBe(expected);
});

test('a copy of the longest name is still a valid name', () => {
  expect(whyBadName(nextName('x'.repeat(500), []))).toBeUndefined();
  expect(whyBadName('x'.repeat(501))).toBe('A name can have 500 characters. This one has 501.');
});
