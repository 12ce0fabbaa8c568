import { expect, test } from 'vitest';
import cases from './cases';

test.each([
  [{ engaged: true }, 'class', { standard: '5/6', superior: '1/6' }],
  [{ engaged: true, class: 'inferior' }, 'class', { inferior: '2/3', standard: '1/3' }],
  [{ status: 'retreated' }, 'class', { inferior: '1/6', standard: '5/6' }],
  [{ status: 'done-for', size: 'very-small' }, 'size', { gone: '1/6', 'very-small': '5/6' }],
  [{ battalionGun: 'present', result: 'lost' }, 'battalionGun', { yes: '1' }],
  [{ battalionGun: 'lost-earlier', result: 'drawn' }, 'battalionGun', { yes: '1/2', no: '1/2' }],
  [{ guns: 2, destroyed: 1, captured: 1 }, 'guns', { 0: '1/2', 1: '1/2' }],
  [{ guns: 3, captured: 1, result: 'lost' }, 'guns', { 2: '1' }],
  [{ guns: 1, captured: 1, status: 'done-for', result: 'lost' }, 'fate', { lost: '1' }],
  [{ status: 'caught', result: 'lost' }, 'guns', { gone: '1' }],
])('%o gives its %s', (given, measure, odds) => {
  expect(cases.aftermath(given, measure)).toEqual(odds);
});

test('a setting keeps promotion for units that held their ground', () => {
  const classOf = (status) =>
    cases.aftermath({ engaged: true, status }, 'class', { 'settings.promotion': 'held' });
  expect(classOf('retreated')).toEqual({ inferior: '1/6', standard: '5/6' });
  expect(classOf('held')).toEqual({ standard: '5/6', superior: '1/6' });
});

test('a battery of twelve has exact odds', () => {
  const given = { guns: 12, destroyed: 12, status: 'done-for', engaged: true };
  expect(cases.aftermath(given, 'guns')[12]).toBe(`5/${6 * 2 ** 12}`);
});
