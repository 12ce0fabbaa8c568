import * as v from 'valibot';
import { headerSchema, type BattleHeader } from '../battle/record';
import { endingSchema, sideName, type BattleState } from '../battle/state';
import {
  db,
  newestFirst,
  readIfSound,
  readRows,
  reliably,
  rowFor,
  type BattleRow,
  type Listing,
} from './database';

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
  return reliably(async () => readRows(summarySchema, newestFirst(await db.battles.toArray())));
}

export interface LatestPlay {
  readonly battle?: BattleSummary;
  /** When its turn last changed, or play in it was last taken up. */
  readonly played?: number;
  /** The ids of unfinished battles, played since, that could not be read. */
  readonly damaged: string[];
}

export function latestPlay(): Promise<LatestPlay> {
  return reliably(async () => {
    const damaged: string[] = [];
    for (;;) {
      const row = await db.battles.orderBy('playing').reverse().offset(damaged.length).first();
      if (!row) return { damaged };
      const battle = readIfSound(summarySchema, row);
      if (battle) return { battle, played: row.playing, damaged };
      damaged.push(row.id);
    }
  });
}

/** The readable, unfinished battle that was played most recently. */
export async function latestBattle(): Promise<BattleSummary | undefined> {
  return (await latestPlay()).battle;
}
