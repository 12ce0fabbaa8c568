import * as v from 'valibot';
import { fieldsSchema } from '../army/values';
import { castSchema } from '../battle/state';

/** A roll that has been started with real dice but not finished. */
export const rollDraftSchema = v.object({
  /** The last entry when it was started. Any later entry makes it stale. */
  after: v.nullable(v.string()),
  cast: castSchema,
  owed: v.optional(v.string()),
  chosen: fieldsSchema,
  entered: v.array(v.number()),
  ownDice: v.tuple([v.boolean(), v.boolean()]),
});

export type RollDraft = v.InferOutput<typeof rollDraftSchema>;
