// Tells a table's headings, totals and remarks from its units.
import type { Column } from './columns';
import { isComment, namesFormation, saysTotal } from './cues';
import { isGuarded } from './guard';
import type { RowRole } from './report';
import { describesUnit, namesOption, type FilledCell } from './table-row';
import { UNIT_NAME, type HeadingMatcher } from './targets';
import { termOf, termsOf, wordsOf } from './text';
import type { Totals } from './totals';
import { readNumber } from './values';

type Cells = readonly FilledCell[];

interface Amount {
  readonly key: string;
  readonly column: Column;
  readonly total: number;
}

export interface Surroundings {
  readonly hasBrigadeColumn: boolean;
  readonly unitFollows: boolean;
  /** It comes first or after a gap, or other brigades have had rows of their own. */
  readonly placedAsHeading: boolean;
  /** It stands apart, below the last unit. */
  readonly atFoot: boolean;
}

export function isNameCell({ column }: FilledCell): boolean {
  return column.target?.id === UNIT_NAME;
}

/** The row's only text, if it has no details of a unit beside it. */
export function loneCell(cells: Cells): FilledCell | undefined {
  const [first] = cells;
  if (cells.length === 1) return first?.column.target?.owner.startsWith('army') ? undefined : first;
  const telling = cells.filter((cell) => {
    const { owner, field } = cell.column.target ?? {};
    return owner === 'unit' && field ? describesUnit(cell) : owner && owner !== 'brigadeCommander';
  });
  return telling.length === 1 ? telling.find(isNameCell) : undefined;
}

/** One text alone may head a brigade, name a unit or be a remark. Nothing if its column says. */
export function roleOfLone(cell: FilledCell, around: Surroundings): RowRole | undefined {
  const { text, raw, column } = cell;
  const couldBeName = isNameCell(cell) && wordsOf(text).length < 4;
  if (!isGuarded(raw) && (isComment(text) || (around.atFoot && !couldBeName))) return 'skip';

  const signs = [around.unitFollows, around.placedAsHeading, namesFormation(text)].filter(Boolean);
  const heads = !around.hasBrigadeColumn && (text.endsWith(':') || signs.length >= 2);
  if (heads && (isNameCell(cell) || (/\p{L}/u.test(text) && !namesOption(cell)))) return 'brigade';
  if (!column.target) return 'skip';
  return isNameCell(cell) && !around.hasBrigadeColumn ? 'unit' : undefined;
}

export function isHeader(cells: Cells, match: HeadingMatcher): boolean {
  const repeats = ({ column, text }: FilledCell): boolean =>
    termOf(text) === termOf(column.heading);
  const isHeading = (cell: FilledCell): boolean => repeats(cell) || match(cell.text) !== undefined;
  const headsNames = (cell: FilledCell): boolean =>
    match(cell.text)?.target.id === UNIT_NAME || (isNameCell(cell) && repeats(cell));
  if (cells.length < 2 || !cells.every(isHeading) || cells.some(namesOption)) return false;
  return cells.some((cell) => headsNames(cell) && !isGuarded(cell.raw));
}

export function amountsIn(cells: Cells): Amount[] {
  return cells.flatMap(({ column, text }) => {
    const { owner, key = '', field } = column.target ?? {};
    if (owner !== 'unit' || field?.kind !== 'number') return [];
    const { value } = readNumber(text, termsOf());
    return typeof value === 'number' ? { key, column, total: value } : [];
  });
}

/** A total says that it is one, or has no name and adds up. */
export function isTotal(cells: Cells, totals: Totals): boolean {
  if (cells.some((cell) => namesOption(cell) || isGuarded(cell.raw))) return false;
  const name = cells.find(isNameCell)?.text;
  const amounts = amountsIn(cells);
  if (name && !/^\d+(?: units?)?$/i.test(name))
    return saysTotal(name) && (amounts.length > 0 || wordsOf(name).length < 3);
  if (cells.some(({ text }) => saysTotal(text))) return true;
  return (
    !name && amounts.length > 0 && amounts.every(({ key, total }) => totals.agrees(key, total))
  );
}

/** A row with a name, such as "All units" or "Infantry total", that could also be a total. */
export function mayBeTotal(cells: Cells, columns: readonly Column[], totals: Totals): boolean {
  const name = cells.find(isNameCell);
  if (!name || isGuarded(name.raw)) return false;
  const lacksType =
    !cells.some(namesOption) &&
    columns.some(({ target }) => target?.owner === 'unit' && target.field?.kind === 'choice');
  const addsUp = ({ key, total }: Amount): boolean => totals.agrees(key, total, 2);
  return saysTotal(name.text) || (lacksType && amountsIn(cells).some(addsUp));
}

/** A brigade's heading may carry the total of the units under it. */
export function sumsBrigade(cells: Cells, rowsBelow: () => readonly Cells[]): boolean {
  if (cells.some(namesOption) || !cells.some(({ text }) => namesFormation(text))) return false;
  const below = rowsBelow();
  const hasTypes = below[0]?.some(namesOption);
  const end = below.findIndex((each) =>
    hasTypes
      ? !each.some(namesOption)
      : each.some(({ text }) => namesFormation(text) || saysTotal(text)),
  );
  const members = (end < 0 ? below : below.slice(0, end)).flatMap(amountsIn);
  const sumOf = (wanted: string): number =>
    members.reduce((sum, { key, total }) => sum + (key === wanted ? total : 0), 0);
  return members.length > 1 && amountsIn(cells).some(({ key, total }) => total === sumOf(key));
}
