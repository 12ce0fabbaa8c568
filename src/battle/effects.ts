import * as v from 'valibot';
import { idSchema, valueSchema } from '../army/values';
import {
  actedSchema,
  clockSchema,
  endingSchema,
  formationSchema,
  openingSchema,
  owedSchema,
  pieceSchema,
  rulesCopySchema,
  type BattleState,
} from './state';

function change<Schema extends v.GenericSchema>(schema: Schema): { before: Schema; after: Schema } {
  return { before: schema, after: schema };
}

const key = v.string();

/** One change to the state, with its value before and after. Null means absent. */
export const effectSchema = v.variant('type', [
  v.object({ type: v.literal('field'), piece: idSchema, key, ...change(v.nullable(valueSchema)) }),
  v.object({ type: v.literal('pieces'), key, ...change(v.nullable(pieceSchema)) }),
  v.object({ type: v.literal('brigades'), key, ...change(v.nullable(formationSchema)) }),
  v.object({ type: v.literal('owed'), key, ...change(v.nullable(owedSchema)) }),
  v.object({ type: v.literal('acted'), key, ...change(v.nullable(actedSchema)) }),
  v.object({ type: v.literal('openings'), key, ...change(v.nullable(openingSchema)) }),
  v.object({ type: v.literal('clock'), ...change(clockSchema) }),
  v.object({ type: v.literal('rules'), ...change(rulesCopySchema) }),
  v.object({ type: v.literal('ending'), ...change(v.nullable(endingSchema)) }),
]);

export type Effect = v.InferOutput<typeof effectSchema>;
export type FieldEffect = Extract<Effect, { type: 'field' }>;

/** The reducer. It knows no ruleset, so fixing a rule never rewrites a saved battle. */
export function applyEffect(state: BattleState, effect: Effect): BattleState {
  if (effect.type === 'field') {
    const piece = state.pieces[effect.piece];
    if (!piece) return state;
    const fields = withEntry(piece.fields, effect.key, effect.after);
    return { ...state, pieces: { ...state.pieces, [piece.id]: { ...piece, fields } } };
  }
  if (!('key' in effect)) return { ...state, [effect.type]: effect.after };
  const collection: Record<string, unknown> = state[effect.type];
  return { ...state, [effect.type]: withEntry(collection, effect.key, effect.after) };
}

export function reversed(effects: readonly Effect[]): Effect[] {
  return effects
    .map((effect) => ({ ...effect, before: effect.after, after: effect.before }) as Effect)
    .toReversed();
}

/** The ids of the pieces that these effects change. */
export function piecesChanged(effects: readonly Effect[]): string[] {
  const ids = effects.flatMap((effect) => {
    if (effect.type === 'field') return [effect.piece];
    return effect.type === 'pieces' ? [effect.key] : [];
  });
  return [...new Set(ids)];
}

function withEntry<T>(record: Record<string, T>, name: string, value: T | null): Record<string, T> {
  if (value !== null) return { ...record, [name]: value };
  const { [name]: _removed, ...rest } = record;
  return rest;
}
