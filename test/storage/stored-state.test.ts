import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { stateSchema } from '../../src/battle/state';
import crimean from '../../src/rulesets/crimean/ruleset';
import { storedStateSchema } from '../../src/storage/stored-state';
import { Table } from '../support/table';

test('the quick check of a stored state agrees with the full one', () => {
  const { state } = new Table(crimean);
  const verdicts = new Set();
  const anyValue = fc.oneof(fc.anything(), fc.constantFrom(NaN, Infinity, true, 0, ''));
  const anyFields = fc.oneof(
    fc.anything(),
    anyValue.map((lost) => ({ lost })),
  );
  fc.assert(
    fc.property(anyFields, (fields) => {
      for (const damaged of [
        { ...state, pieces: { s0: { ...state.pieces.s0, fields } } },
        { ...state, openings: { u1: { turn: 1, phase: 'fire', fields } } },
      ]) {
        verdicts.add(v.is(stateSchema, damaged));
        expect(v.is(storedStateSchema, damaged)).toBe(v.is(stateSchema, damaged));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});
