import * as v from 'valibot';
import { countSchema, idSchema, nameSchema, newId } from '../army/values';
import { entrySchema } from './entry';
import { stateSchema } from './state';

/** What is known about a battle outside its log. */
export const headerSchema = v.object({
  id: idSchema,
  name: nameSchema,
  created: countSchema,
  campaign: v.nullable(idSchema),
  /** Whether each side rolls real dice. */
  ownDice: v.tuple([v.boolean(), v.boolean()]),
});

/** A whole battle. `start` may be a later state, for one that travelled without its history. */
export const battleSchema = v.object({
  header: headerSchema,
  start: stateSchema,
  entries: v.array(entrySchema),
});

export type BattleHeader = v.InferOutput<typeof headerSchema>;
export type Battle = v.InferOutput<typeof battleSchema>;

export function newHeader(name: string, options: Partial<BattleHeader> = {}): BattleHeader {
  return {
    id: newId(),
    name,
    created: Date.now(),
    campaign: null,
    ownDice: [false, false],
    ...options,
  };
}
