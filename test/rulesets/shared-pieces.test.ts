import { expect, test } from 'vitest';
import { D6 } from '../../src/dice/die';
import { withinNaturals } from '../../src/rules/hits';
import { combinedOrigin } from '../../src/rules/origin';
import { rowReached } from '../../src/rules/thresholds';

test.each([
  [14, 10, undefined],
  [15, 10, 'low'],
  [29, 10, 'low'],
  [30, 10, 'high'],
  [1, 0, 'high'],
])('%i ÷ %i reaches the row %s', (value, per, row) => {
  expect(rowReached({ low: 1.5, high: 3 }, value, per)).toBe(row);
});

test('natural rolls keep a d6 score between 2 and 6', () => {
  expect([-3, 1, 2, 4, 6, 9].map((needs) => withinNaturals(needs, D6))).toEqual([2, 2, 2, 4, 6, 6]);
});

test('a sum is marked with the origin furthest from the author', () => {
  expect(combinedOrigin('stated', 'default', 'reading')).toBe('default');
  expect(combinedOrigin('house', 'default')).toBe('house');
});
