import * as v from 'valibot';
import { countSchema, fieldsSchema, finiteSchema, idSchema, newId } from '../army/values';
import { DIE_COLOURS } from '../dice/die';
import { ORIGINS } from '../rules/origin';
import { applyEffect, effectSchema } from './effects';
import { castSchema, sideSchema, stacksSchema, type BattleState, type Stacks } from './state';

const facesSchema = v.pipe(v.array(finiteSchema), v.readonly());

export const rollSchema = v.object({
  request: v.object({
    label: v.string(),
    side: sideSchema,
    count: countSchema,
    die: v.object({ name: v.string(), faces: facesSchema, colour: v.picklist(DIE_COLOURS) }),
    atLeast: v.optional(finiteSchema),
  }),
  value: finiteSchema,
  faces: v.nullable(facesSchema),
});

const originSchema = v.optional(v.picklist(ORIGINS));

export const workingLineSchema = v.object({
  label: v.string(),
  value: v.string(),
  origin: originSchema,
});

/** The measure against its exact odds. A choice counts as the position of its option. */
const luckSchema = v.object({
  side: sideSchema,
  better: v.picklist(['higher', 'lower']),
  actual: finiteSchema,
  expected: finiteSchema,
  variance: finiteSchema,
});

const actionSchema = v.object({
  cast: castSchema,
  /** "23rd Fusiliers fires at Kazan Regiment". */
  title: v.string(),
  rulesetVersion: v.number(),
  inputs: fieldsSchema,
  result: fieldsSchema,
  rolls: v.array(rollSchema),
  working: v.array(workingLineSchema),
  luck: v.nullable(luckSchema),
  origin: originSchema,
  /** Objections that the players overrode. */
  overrode: v.array(v.string()),
});

const ENTRY_KINDS = [
  'action',
  'clock',
  'correction',
  'arrival',
  'dismissal',
  'rules',
  'note',
  'ending',
  'strike',
  'undo',
  'redo',
  'upgrade',
] as const;

export const entrySchema = v.object({
  /** Made once, so that retrying a write cannot add the entry twice. */
  id: idSchema,
  seq: countSchema,
  time: countSchema,
  turn: countSchema,
  /** The phase's title. */
  phase: v.string(),
  kind: v.picklist(ENTRY_KINDS),
  /** What Undo calls it: "fire". */
  label: v.string(),
  text: v.string(),
  effects: v.array(effectSchema),
  stacksBefore: stacksSchema,
  /** For an undo or a redo, the original entry. For a strike, the entry struck out. */
  subject: v.optional(countSchema),
  /** For an undo or a redo, the stack top that it uncovers. */
  uncovers: v.optional(stacksSchema.entries.undo),
  action: v.optional(actionSchema),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type ActionRecord = v.InferOutput<typeof actionSchema>;
export type Luck = v.InferOutput<typeof luckSchema>;

/** An entry before it has a place in the log. */
export type Deed = Omit<Entry, 'id' | 'seq' | 'time' | 'turn' | 'stacksBefore'> & { turn?: number };

export function entryFor(state: BattleState, deed: Deed, time = Date.now()): Entry {
  const turn = deed.turn ?? state.clock.turn;
  return { ...deed, id: newId(), seq: state.seq + 1, time, turn, stacksBefore: state.stacks };
}

export function applyEntry(state: BattleState, entry: Entry): BattleState {
  const changed = entry.effects.reduce(applyEffect, state);
  return { ...changed, seq: entry.seq, lastEntry: entry.id, stacks: stacksAfter(entry) };
}

export function fold(state: BattleState, entries: readonly Entry[]): BattleState {
  return entries.reduce(applyEntry, state);
}

function stacksAfter({ kind, seq, label, uncovers = null }: Entry): Stacks {
  if (kind === 'undo') return { undo: uncovers, redo: { seq, label } };
  if (kind === 'redo') return { undo: { seq, label }, redo: uncovers };
  // Effects from before an upgrade speak of the old fields, so they can no longer be reversed.
  return { undo: kind === 'upgrade' ? null : { seq, label }, redo: null };
}
