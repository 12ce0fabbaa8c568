import * as v from 'valibot';
import { headerSchema, type BattleHeader } from '../battle/record';
import { endingSchema, sideName, type BattleState } from '../battle/state';
import { db, readRows, reliably, rowFor, type BattleRow, type Listing } from './database';

/** Enough to list a battle without opening it. */
export const summarySchema = v.object({
  header: headerSchema,
  ruleset: v.string(),
  sides: v.tuple([v.string(), v.string()]),
  turn: v.number(),
  ending: v.nullable(endingSchema),
});

export type BattleSummary = v.InferOutput<typeof summarySchema>;

export function battleRow(header: BattleHeader, state: BattleState): BattleRow {
  const summary: BattleSummary = {
    header,
    ruleset: state.rules.ruleset,
    sides: [sideName(state, 0), sideName(state, 1)],
    turn: state.clock.turn,
    ending: state.ending,
  };
  const row = rowFor(header.id, summary);
  return state.ending ? row : { ...row, playing: row.updated };
}

export function listBattles(): Promise<Listing<BattleSummary>> {
  return reliably(async () => {
    const rows = await db.battles.toArray();
    return readRows(
      summarySchema,
      rows.toSorted((first, second) => second.updated - first.updated),
    );
  });
}

/** The unfinished battle that was played most recently. */
export function latestBattle(): Promise<BattleSummary | undefined> {
  return reliably(async () => {
    const row = await db.battles.orderBy('playing').last();
    return readRows(summarySchema, row ? [row] : []).items[0];
  });
}
