import { upgrade } from '../battle/deeds';
import { applyEntry, entryFor, type Deed, type Entry } from '../battle/entry';
import type { Game } from '../battle/game';
import { reverse, type Direction } from '../battle/history';
import type { BattleHeader } from '../battle/record';
import type { BattleState } from '../battle/state';
import { strike } from '../battle/strike';
import type { DistanceUnit } from '../rules/cells';
import { openRules, type Rules } from '../rules/ruleset';
import type { Registry } from '../rulesets/registry';
import {
  appendEntries,
  changeHeader,
  entriesAfter,
  entriesUpTo,
  openBattle,
} from '../storage/battles';
import { readDraft, writeDraft } from '../storage/drafts';
import { describeFailure, isFinal, NotFound, Overtaken } from '../storage/errors';
import { rollDraftSchema, type RollDraft } from './roll-draft';

export type Move = (game: Game) => Deed | Promise<Deed>;

export interface SessionOptions {
  readonly registry: Registry;
  readonly distances?: DistanceUnit;
  /** Called after each write, to tell other tabs. */
  readonly onSaved?: () => void;
}

/** A write that has failed its retries and is still being tried. */
export interface Unsaved {
  readonly cause: string;
  /** The state with the unsaved entries in it, for export. */
  readonly state: BattleState;
  retry(): void;
}

const RECENT_ENTRIES = 50;
const RETRY_MILLISECONDS = 3000;

/** A battle in progress. Its `game` changes only once an entry has been committed. */
export class Session {
  header: BattleHeader;
  game: Game;
  unsaved: Unsaved | undefined;
  private recent: readonly Entry[];
  private savedDraft: RollDraft | undefined;
  private isBusy = false;
  private isListed = false;
  private readonly options: SessionOptions;
  private readonly listeners = new Set<() => void>();

  private constructor(header: BattleHeader, game: Game, recent: Entry[], options: SessionOptions) {
    this.header = header;
    this.game = game;
    this.recent = recent;
    this.options = options;
  }

  static async open(id: string, options: SessionOptions): Promise<Session> {
    const [{ header, state, recent }, draft] = await Promise.all([
      openBattle(id),
      readDraft(id, rollDraftSchema),
    ]);
    const session = new Session(
      header,
      { state, rules: await rulesFor(state, options) },
      recent,
      options,
    );
    session.savedDraft = draft;
    const upgrading = upgrade(session.game);
    if (upgrading) await session.perform(() => upgrading);
    return session;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The half-entered roll, if nothing has happened since it was begun. */
  get draft(): RollDraft | undefined {
    const draft = this.savedDraft;
    return draft?.after === this.game.state.lastEntry && draft.entered.length > 0
      ? draft
      : undefined;
  }

  async keepDraft(draft: Omit<RollDraft, 'after'>): Promise<void> {
    this.savedDraft = { ...draft, after: this.game.state.lastEntry };
    await writeDraft(this.header.id, this.savedDraft);
  }

  /** The latest entry that passes the test, among those that are in memory. */
  latest(test: (entry: Entry) => boolean): Entry | undefined {
    return this.recent.findLast(test);
  }

  /** Entries `first` to `last`, if they are all in memory. */
  remembered(first: number, last: number): Entry[] | undefined {
    const entries = this.recent.filter(({ seq }) => seq >= first && seq <= last);
    return entries.length === last - first + 1 ? entries : undefined;
  }

  async entries(first: number, last: number): Promise<Entry[]> {
    return (
      this.remembered(first, last) ?? (await entriesUpTo(this.header.id, last, last - first + 1))
    );
  }

  /**
   * Makes the moves and commits their entries together. While one call is under way another does
   * nothing and returns no entries, so a double tap makes one entry.
   */
  async perform(...moves: Move[]): Promise<Entry[]> {
    if (this.isBusy) return [];
    this.isBusy = true;
    try {
      let { game } = this;
      const entries: Entry[] = [];
      for (const move of moves) {
        const entry = entryFor(game.state, await move(game));
        entries.push(entry);
        game = await this.gameFor(applyEntry(game.state, entry), game);
      }
      await this.save(entries, game.state);
      this.advance(game, entries);
      this.options.onSaved?.();
      return entries;
    } catch (error) {
      if (error instanceof Overtaken) await this.reload();
      throw error;
    } finally {
      this.isBusy = false;
    }
  }

  async reverse(direction: Direction): Promise<Entry | undefined> {
    const top = this.game.state.stacks[direction];
    if (!top) return undefined;
    const [entry] = await this.perform(async (game) => {
      const [target] = await this.entries(top.seq, top.seq);
      if (!target) throw new NotFound('entry');
      return reverse(game, direction, target);
    });
    return entry;
  }

  strike(entry: Entry): Promise<Entry[]> {
    return this.perform(async (game) =>
      strike(game, entry, await entriesAfter(this.header.id, entry.seq)),
    );
  }

  async changeHeader(changes: Partial<BattleHeader>): Promise<void> {
    this.header = await changeHeader(this.header.id, changes, this.game.state);
    this.notify();
    this.options.onSaved?.();
  }

  /** Takes in whatever another tab has written. */
  async catchUp(): Promise<void> {
    if (!this.isBusy) await this.reload();
  }

  private async reload(): Promise<void> {
    const known = this.game;
    const { header, state, recent } = await openBattle(this.header.id);
    const game =
      state.lastEntry === known.state.lastEntry ? known : await this.gameFor(state, known);
    // A move made here while this was reading is newer than what was read.
    if (this.game !== known) return;
    this.header = header;
    if (game !== known) this.recent = recent;
    this.advance(game, []);
  }

  private async gameFor(state: BattleState, previous: Game): Promise<Game> {
    const isSameRules = state.rules === previous.state.rules;
    return { state, rules: isSameRules ? previous.rules : await rulesFor(state, this.options) };
  }

  private async save(entries: readonly Entry[], state: BattleState): Promise<void> {
    const { clock, ending } = this.game.state;
    const relist = !this.isListed || clock.turn !== state.clock.turn || ending !== state.ending;
    try {
      for (;;) {
        try {
          await appendEntries(this.header.id, entries, state, relist);
          this.isListed = true;
          return;
        } catch (error) {
          if (isFinal(error)) throw error;
          await this.waitToRetry(describeFailure(error), state);
        }
      }
    } finally {
      if (this.unsaved) {
        this.unsaved = undefined;
        this.notify();
      }
    }
  }

  private waitToRetry(cause: string, state: BattleState): Promise<void> {
    return new Promise((retry) => {
      this.unsaved = { cause, state, retry };
      setTimeout(retry, RETRY_MILLISECONDS);
      this.notify();
    });
  }

  private advance(game: Game, entries: readonly Entry[]): void {
    this.game = game;
    this.recent = [...this.recent, ...entries].slice(-RECENT_ENTRIES);
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

async function rulesFor(
  { rules }: BattleState,
  { registry, distances }: SessionOptions,
): Promise<Rules> {
  return openRules(await registry.load(rules), rules.values, distances);
}
