import { expect, test } from 'vitest';
import { amountOf } from '../../src/report/condition';

test.each([
  ['figures', 'figure'],
  ['bases', 'base'],
  ['casualties', 'casualty'],
  ['men', 'man'],
  ['hit points', 'hit point'],
  ['boxes', 'box'],
  ['losses', 'loss'],
  ['steadiness', 'steadiness'],
])('one of “%s” is “1 %s”', (many, one) => {
  expect([amountOf(1, many), amountOf(2, many)]).toEqual([`1 ${one}`, `2 ${many}`]);
});
