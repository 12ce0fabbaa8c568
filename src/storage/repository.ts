import type * as v from 'valibot';
import { newId } from '../army/values';
import { db, newestFirst, readIfSound, readRow, readRows, rowFor, type Listing } from './database';
import { NotFound } from './errors';
import { afterWrites, queueWrite } from './write-queue';

export interface Repository<T> {
  /** The most recently changed come first. */
  list(): Promise<Listing<T>>;
  find(id: string): Promise<T | undefined>;
  get(id: string): Promise<T>;
  put(item: T): Promise<void>;
  /** Reads and writes in one transaction, so that two tabs cannot lose each other's edits. */
  change(id: string, edit: (old: T) => T): Promise<T>;
  remove(id: string): Promise<void>;
  /** Moves the rows that cannot be read among the drafts, where the raw export still finds them. */
  setAsideDamaged(): Promise<void>;
}

/**
 * Whole records under their ids. `what` names one in messages: "army". While storage is out, a
 * `put` or a `change` waits in the write queue.
 */
export function repository<T extends { readonly id: string }>(
  name: 'armies' | 'campaigns' | 'houseRules',
  what: string,
  schema: v.GenericSchema<unknown, T>,
): Repository<T> {
  const table = db[name];
  const find = async (id: string): Promise<T | undefined> => {
    const row = await table.get(id);
    return row && readRow(schema, row, what);
  };
  const get = async (id: string): Promise<T> => {
    const item = await find(id);
    if (!item) throw new NotFound(what);
    return item;
  };
  const put = async (item: T): Promise<void> => {
    await table.put(rowFor(item.id, item));
  };
  return {
    list: () => afterWrites(async () => readRows(schema, newestFirst(await table.toArray()))),
    find: (id) => afterWrites(() => find(id)),
    get: (id) => afterWrites(() => get(id)),
    put: (item) => queueWrite(() => put(item)),
    change: (id, edit) =>
      queueWrite(() =>
        db.transaction('rw', table, async () => {
          const edited = edit(await get(id));
          await put(edited);
          return edited;
        }),
      ),
    remove: (id) => afterWrites(() => table.delete(id)),
    setAsideDamaged: () =>
      afterWrites(() =>
        db.transaction('rw', table, db.drafts, async () => {
          const rows = (await table.toArray()).filter((row) => !readIfSound(schema, row));
          await db.drafts.put(rowFor(`damaged/${name}/${newId()}`, rows));
          await table.bulkDelete(rows.map(({ id }) => id));
        }),
      ),
  };
}
