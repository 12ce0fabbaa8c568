import type { Collection } from 'dexie';
import { entrySchema, fold, type Entry } from '../battle/entry';
import type { Battle, BattleHeader } from '../battle/record';
import { stateSchema, type BattleState } from '../battle/state';
import { battleRow, summarySchema } from './battle-list';
import { db, readRow, readRows, reliably, rowFor, STORAGE_FORMAT, type EntryRow } from './database';
import { Damaged, NotFound, Overtaken } from './errors';

/** Opening a battle never folds more entries than this. */
export const SNAPSHOT_INTERVAL = 20;

export const BATTLE_TABLES = [db.battles, db.starts, db.snapshots, db.entries, db.drafts];

export interface OpenedBattle {
  readonly header: BattleHeader;
  readonly state: BattleState;
  /** The entries since the snapshot. */
  readonly recent: Entry[];
}

/** Reads a snapshot and the entries after it. The whole log is read only if that is damaged. */
export function openBattle(id: string): Promise<OpenedBattle> {
  return reliably(() =>
    db.transaction('r', BATTLE_TABLES, async () => {
      const [header, snapshot] = await Promise.all([readHeader(id), db.snapshots.get(id)]);
      const base =
        readRows(stateSchema, snapshot ? [snapshot] : []).items[0] ?? (await readStart(id));
      const recent = await readLog(id, base.seq);
      return { header, state: fold(base, recent), recent };
    }),
  );
}

export function readBattle(id: string): Promise<Battle> {
  return reliably(() =>
    db.transaction('r', BATTLE_TABLES, async () => {
      const [header, start] = await Promise.all([readHeader(id), readStart(id)]);
      return { header, start, entries: await readLog(id, start.seq) };
    }),
  );
}

export function entriesAfter(id: string, seq: number): Promise<Entry[]> {
  return reliably(() => readLog(id, seq));
}

/** Up to `count` entries, oldest first, ending with number `last`. */
export function entriesUpTo(id: string, last: number, count: number): Promise<Entry[]> {
  return reliably(async () => (await logBetween(id, last - count, last).toArray()).map(readEntry));
}

/** Stores a whole battle, in place of any with its id. */
export function putBattle(battle: Battle): Promise<void> {
  return reliably(() => db.transaction('rw', BATTLE_TABLES, () => writeBattle(battle)));
}

/** For use inside a transaction over `BATTLE_TABLES`. */
export async function writeBattle({ header, start, entries }: Battle): Promise<void> {
  const state = fold(start, entries);
  await eraseBattle(header.id);
  await Promise.all([
    db.battles.put(battleRow(header, state)),
    db.starts.put(rowFor(header.id, start)),
    db.snapshots.put(rowFor(header.id, state)),
    db.entries.bulkAdd(entries.map((entry) => entryRow(header.id, entry))),
  ]);
}

export function removeBattle(id: string): Promise<void> {
  return reliably(() => db.transaction('rw', BATTLE_TABLES, () => eraseBattle(id)));
}

export function changeHeader(
  id: string,
  changes: Partial<BattleHeader>,
  state: BattleState,
): Promise<BattleHeader> {
  return reliably(() =>
    db.transaction('rw', db.battles, async () => {
      const header = { ...(await readHeader(id)), ...changes };
      await db.battles.put(battleRow(header, state));
      return header;
    }),
  );
}

/**
 * Adds entries all together or not at all. `state` is the state after them. The battle's row in the
 * list is rewritten only if `relist` is set, which keeps most taps to a single write.
 */
export function appendEntries(
  id: string,
  entries: readonly Entry[],
  state: BattleState,
  relist: boolean,
): Promise<void> {
  const needsSnapshot = entries.some(({ seq }) => seq % SNAPSHOT_INTERVAL === 0);
  const tables = relist || needsSnapshot ? [db.entries, db.snapshots, db.battles] : [db.entries];
  return reliably(async () => {
    try {
      await db.transaction('rw', tables, async () => {
        await Promise.all(entries.map((entry) => db.entries.add(entryRow(id, entry))));
        if (needsSnapshot) await db.snapshots.put(rowFor(id, state));
        if (relist) await db.battles.put(battleRow(await readHeader(id), state));
      });
    } catch (error) {
      // A write can commit and still be reported as failed, so look at what holds the place.
      const [first] = entries;
      const holder = first && (await db.entries.get([id, first.seq]));
      if (!holder) throw error;
      if (readEntry(holder).id !== first.id) throw new Overtaken();
    }
  });
}

async function eraseBattle(id: string): Promise<void> {
  await Promise.all([
    ...[db.battles, db.starts, db.snapshots, db.drafts].map((table) => table.delete(id)),
    logBetween(id, -1, Infinity).delete(),
  ]);
}

async function readHeader(id: string): Promise<BattleHeader> {
  const row = await db.battles.get(id);
  if (!row) throw new NotFound('battle');
  return readRow(summarySchema, row, 'battle').header;
}

async function readStart(id: string): Promise<BattleState> {
  const row = await db.starts.get(id);
  if (!row) throw new Damaged('battle', 'its armies are missing');
  return readRow(stateSchema, row, 'battle');
}

async function readLog(id: string, after: number): Promise<Entry[]> {
  const entries = (await logBetween(id, after, Infinity).toArray()).map(readEntry);
  const gap = entries.findIndex(({ seq }, index) => seq !== after + 1 + index);
  if (gap >= 0) throw new Damaged('battle', `entry ${after + 1 + gap} is missing`);
  return entries;
}

function logBetween(
  id: string,
  after: number,
  last: number,
): Collection<EntryRow, [string, number]> {
  return db.entries.where('[battle+seq]').between([id, after], [id, last], false, true);
}

function readEntry(row: EntryRow): Entry {
  return readRow(entrySchema, row, `battle’s entry ${row.seq}`);
}

function entryRow(battle: string, entry: Entry): EntryRow {
  return { battle, seq: entry.seq, format: STORAGE_FORMAT, data: entry };
}
