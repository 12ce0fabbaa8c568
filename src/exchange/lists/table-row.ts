import type { Column } from './columns';
import { ARMY_COMMANDERS, BRIGADE_COMMANDERS, isDitto, isPlaceholder } from './cues';
import { newEntry, type Entry } from './draft';
import { unguarded } from './guard';
import type { Report } from './report';
import { isFilled, type Row } from './rows';
import { BRIGADE_NUMBER, type Owner } from './targets';
import { termOf, tidy } from './text';
import { optionFor, readCell } from './values';

export interface FilledCell {
  readonly column: Column;
  /** As the file has it. */
  readonly raw: string;
  readonly text: string;
}

export function filledCells(row: Row, columns: readonly Column[]): FilledCell[] {
  return columns.flatMap((column) => {
    const raw = row.cells[column.index];
    return isFilled(raw) ? { column, raw, text: unguarded(raw) } : [];
  });
}

/** A value such as a troop type, which no heading or total would have. An unticked box is none. */
export function describesUnit({ column: { target }, text }: FilledCell): boolean {
  if (target?.owner !== 'unit' || !target.field) return false;
  const { value, problem } = readCell(target.key ?? '', target.field, text);
  return problem !== undefined || (value !== undefined && value !== false);
}

export function namesOption({ column: { target }, text }: FilledCell): boolean {
  return target?.field?.kind === 'choice' && optionFor(target.field, text) !== undefined;
}

/** Some lists give a general a row of his own, with "General" for his troop type. */
export function commanderRank(cells: readonly FilledCell[]): 'army' | 'brigade' | undefined {
  const ranks = cells
    .filter((cell) => cell.column.target?.field?.kind === 'choice' && !namesOption(cell))
    .map(({ text }) => termOf(text));
  if (ranks.some((rank) => ARMY_COMMANDERS.has(rank))) return 'army';
  return ranks.some((rank) => BRIGADE_COMMANDERS.has(rank)) ? 'brigade' : undefined;
}

/** What one row says about one owner. Unreadable cells are reported. */
export function entryFor(
  owner: Owner,
  row: Row,
  columns: readonly Column[],
  report: Report,
): Entry {
  const entry = newEntry({ row: row.number });
  const own = columns.filter(
    ({ target }) => target?.owner === owner && target.id !== BRIGADE_NUMBER,
  );
  // An empty box means no, but only on a row that says something about this owner.
  if (!own.some(({ index }) => isFilled(row.cells[index]))) return entry;
  for (const column of own) {
    const { key = '', field } = column.target ?? {};
    const place = { row: row.number, column };
    const text = unguarded(row.cells[column.index] ?? '');
    if (!field) {
      const written = tidy(row.cells[column.index] ?? '');
      const isBlank = text === '' || isDitto(written) || isPlaceholder(written);
      Object.assign(entry, { name: isBlank ? undefined : text, place });
      continue;
    }
    const { value, doubt, problem } = readCell(key, field, text);
    if (problem) report.add('problem', place, problem);
    if (doubt) report.add('warning', place, doubt);
    if (value !== undefined) entry.values.set(key, { value, place });
  }
  return entry;
}
