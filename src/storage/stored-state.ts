import * as v from 'valibot';
import type { Fields } from '../army/values';
import { openingSchema, pieceSchema, stateSchema, type BattleState } from '../battle/state';

function isValue(value: unknown): boolean {
  return typeof value === 'boolean' || typeof value === 'string' || Number.isFinite(value);
}

const fields = v.custom<Fields>(
  (input) => typeof input === 'object' && input !== null && Object.values(input).every(isValue),
);

/**
 * Accepts what `stateSchema` does, but cannot say which field is bad. A large battle has thousands,
 * and the full schema words a complaint for each kind of value that a field is not.
 */
export const storedStateSchema: v.GenericSchema<unknown, BattleState> = v.object({
  ...stateSchema.entries,
  pieces: v.record(v.string(), v.object({ ...pieceSchema.entries, fields })),
  openings: v.record(v.string(), v.object({ ...openingSchema.entries, fields })),
});
