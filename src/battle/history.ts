import { reversed } from './effects';
import type { Deed, Entry } from './entry';
import { phaseTitle, type Game } from './game';

export type Direction = 'undo' | 'redo';
export type Standing = 'stands' | 'undone' | 'struck';

/** Reverses `top`, the entry on top of the undo or the redo stack. */
export function reverse(game: Game, direction: Direction, top: Entry): Deed {
  const subject = isReversal(top) ? top.subject : top.seq;
  return {
    kind: direction,
    label: top.label,
    text: top.text,
    phase: phaseTitle(game),
    effects: reversed(top.effects),
    subject,
    uncovers: top.stacksBefore[direction],
  };
}

export function isReversal({ kind }: Entry): boolean {
  return kind === 'undo' || kind === 'redo';
}

/** What became of each entry, by number. `entries` must run to the end of the log. */
export function standingsOf(entries: readonly Entry[]): Map<number, Standing> {
  const standings = new Map<number, Standing>();
  for (const entry of entries) {
    if (!isReversal(entry)) standings.set(entry.seq, 'stands');
    else standings.set(entry.subject ?? 0, entry.kind === 'undo' ? 'undone' : 'stands');
  }
  for (const { kind, seq, subject = 0 } of entries) {
    if (kind === 'strike' && standings.get(seq) === 'stands') standings.set(subject, 'struck');
  }
  return standings;
}

/** The entries that were neither undone nor struck out, without the undos and redos. */
export function standingEntries(entries: readonly Entry[]): Entry[] {
  const standings = standingsOf(entries);
  return entries.filter(({ seq }) => standings.get(seq) === 'stands');
}
