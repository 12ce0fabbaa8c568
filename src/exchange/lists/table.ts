import { byHeadings, type Column } from './columns';
import { isComment, isRule, namesFormation, saysTotal } from './cues';
import { newEntry, type Draft, type Entry } from './draft';
import { isGuarded } from './guard';
import type { RowChoices } from './job';
import { isFilled, type Row } from './rows';
import {
  commanderRank,
  describesUnit,
  entryFor,
  filledCells,
  namesOption,
  type FilledCell,
} from './table-row';
import { BRIGADE_NUMBER, UNIT_NAME, type HeadingMatcher, type Owner } from './targets';
import { quoted, termOf, termsOf } from './text';
import { Totals } from './totals';
import { readNumber } from './values';

/** Reads the rows under a table's headings into a draft. */
export class TableReader {
  readonly #draft: Draft;
  readonly #match: HeadingMatcher;
  readonly #totals: Totals;
  readonly #inheriting: number[] = [];
  #columns: readonly Column[];
  #brigadesHaveRows = false;
  #afterGap = true;

  constructor(draft: Draft, columns: readonly Column[], match: HeadingMatcher) {
    this.#draft = draft;
    this.#columns = columns;
    this.#match = match;
    this.#totals = new Totals(draft);
  }

  read(body: readonly Row[], choices: RowChoices): void {
    const { report } = this.#draft;
    const rows = body.filter(({ cells }) => cells.some(isGuarded) || !isRule(cells.join('')));
    const isHeading = (row: Row): boolean => this.#loneCell(row) !== undefined;
    const lastFullRow = rows.findLast((row) => !isHeading(row))?.number ?? Infinity;
    for (const [index, row] of rows.entries()) {
      const previous = rows[index - 1];
      if (previous && previous.number < row.number - 1) this.#afterGap = true;
      const role = choices[row.number];
      const lone = this.#loneCell(row);
      const next = rows.slice(index + 1, index + 3).find((later) => !this.#isHeader(later));

      if (role === 'skip') report.add('note', { row: row.number }, 'Left out.', role);
      else if (role) this.#readAs(role, row);
      else if (this.#isHeader(row)) this.#takeHeader(row);
      else if (this.#isTotal(row)) this.#checkTotal(row);
      else if (lone)
        this.#readLone(row, lone, next !== undefined && !isHeading(next), row.number > lastFullRow);
      else this.#readRow(row);
    }
    if (this.#inheriting.length > 0)
      report.add(
        'note',
        {},
        `With no brigade given, the one above is used in ${report.rows(this.#inheriting)}.`,
      );
  }

  #has(id: string): boolean {
    return this.#columns.some(({ target }) => target?.id === id);
  }

  /** The row's only text, if it has no details of a unit beside it. */
  #loneCell(row: Row): FilledCell | undefined {
    const all = filledCells(row, this.#columns);
    if (all.length === 1)
      return all[0]?.column.target?.owner.startsWith('army') ? undefined : all[0];
    const said = all.filter((cell) => {
      const { target } = cell.column;
      return (
        target &&
        target.owner !== 'brigadeCommander' &&
        (target.owner !== 'unit' || !target.field || describesUnit(cell))
      );
    });
    return said.length === 1 && said[0]?.column.target?.id === UNIT_NAME ? said[0] : undefined;
  }

  #isHeader(row: Row): boolean {
    const cells = filledCells(row, this.#columns);
    const repeats = ({ column, text }: FilledCell): boolean =>
      termOf(text) === termOf(column.heading);
    const isName = (cell: FilledCell): boolean =>
      this.#match(cell.text)?.target.id === UNIT_NAME ||
      (cell.column.target?.id === UNIT_NAME && repeats(cell));
    const isHeading = (cell: FilledCell): boolean =>
      repeats(cell) || this.#match(cell.text) !== undefined;
    if (cells.length < 2 || !cells.every(isHeading) || cells.some(namesOption)) return false;
    return cells.some((cell) => isName(cell) && !isGuarded(cell.raw));
  }

  /** A second table on the sheet may have its columns in another order. */
  #takeHeader(row: Row): void {
    const old = this.#columns;
    const headed = old.map((column) => ({
      ...column,
      heading: row.cells[column.index]?.trim() ?? '',
    }));
    this.#columns = byHeadings(headed, this.#match).map((column) => {
      const same = (other: Column | undefined): boolean =>
        other !== undefined && termOf(other.heading) === termOf(column.heading);
      const before = same(old[column.index]) ? old[column.index] : old.find(same);
      return before ? { ...column, target: before.target } : column;
    });
    this.#draft.report.add('note', { row: row.number }, 'Skipped as more headings.');
  }

  #amounts(row: Row): { key: string; column: Column; total: number }[] {
    return filledCells(row, this.#columns).flatMap(({ column, text }) => {
      const { owner, key = '', field } = column.target ?? {};
      const { value } = readNumber(text, termsOf());
      return owner === 'unit' && field?.kind === 'number' && typeof value === 'number'
        ? { key, column, total: value }
        : [];
    });
  }

  #isTotal(row: Row): boolean {
    const cells = filledCells(row, this.#columns);
    if (cells.some((cell) => namesOption(cell) || isGuarded(cell.raw))) return false;
    const name = cells.find(({ column }) => column.target?.id === UNIT_NAME);
    if (name && !/^\d+$/.test(name.text)) return saysTotal(name.text);
    if (cells.some(({ text }) => saysTotal(text))) return true;
    const amounts = this.#amounts(row);
    return (
      !name &&
      amounts.length > 0 &&
      amounts.every(({ key, total }) => this.#totals.agrees(key, total))
    );
  }

  #checkTotal(row: Row): void {
    const countsUnits = row.cells.some((cell) => /\bunits\b/i.test(cell) && saysTotal(cell));
    for (const { key, column, total } of this.#amounts(row))
      this.#totals.check(countsUnits ? undefined : key, total, { row: row.number, column });
    this.#totals.skip(row.number);
    this.#afterGap = true;
  }

  /** One text alone may be a brigade's heading, a unit with no details, or a remark. */
  #readLone(row: Row, cell: FilledCell, unitFollows: boolean, atFoot: boolean): void {
    const { text, raw, column } = cell;
    const { report, units } = this.#draft;
    const id = column.target?.id;
    const isFootnote = atFoot && this.#afterGap && units.length > 0;
    if (!isGuarded(raw) && (isComment(text) || isFootnote || !id)) {
      const heads =
        !id && unitFollows && !this.#has('brigade') && !isComment(text) && /\p{L}/u.test(text);
      if (heads && (column.index === 0 || namesFormation(text))) this.#readAs('brigade', row);
      else
        report.add(
          'warning',
          { row: row.number },
          `${quoted(text)} is skipped as a remark.`,
          'skip',
        );
      return;
    }
    if (id === 'brigade' || (id === UNIT_NAME && this.#has('brigade'))) return this.#readRow(row);

    const placed = this.#afterGap || this.#brigadesHaveRows;
    const heads =
      text.endsWith(':') ||
      (unitFollows && placed) ||
      (namesFormation(text) && (unitFollows || placed));
    if (
      id !== UNIT_NAME &&
      !(heads && row.cells.findIndex(isFilled) === 0 && /\p{L}/u.test(text) && !namesOption(cell))
    )
      return this.#readRow(row);
    this.#readAs(heads ? 'brigade' : 'unit', row);
  }

  #readAs(role: 'unit' | 'brigade', row: Row): void {
    const cells = filledCells(row, this.#columns);
    const cell = cells.find(({ column }) => column.target?.id === UNIT_NAME) ?? cells[0];
    if (!cell) return;
    const place = { row: row.number };
    this.#draft.report.add('note', place, `${quoted(cell.text)} is read as a ${role}.`, role);
    if (role === 'unit') return this.#readRow(row);
    const { commander } = this.#draft.openBrigade(cell.text.replace(/\s?:$/, ''), place);
    this.#draft.merge(
      commander,
      entryFor('brigadeCommander', row, this.#columns, this.#draft.report),
    );
    this.#brigadesHaveRows = true;
    this.#afterGap = false;
  }

  #readRow(row: Row): void {
    const draft = this.#draft;
    const read = (owner: Owner): Entry => entryFor(owner, row, this.#columns, draft.report);
    const cells = filledCells(row, this.#columns);
    const textOf = (id: string): string | undefined =>
      cells.find(({ column }) => column.target?.id === id)?.text;
    this.#afterGap = false;

    const army = read('army');
    draft.merge(draft.army, army);
    draft.merge(draft.commander, read('armyCommander'));
    const [name, rank] = [textOf(UNIT_NAME), commanderRank(cells)];
    const general = { ...newEntry({ row: row.number }), name };
    const brigade = read('brigade');
    if (name && (rank === 'army' || (rank && !brigade.name && !draft.current))) {
      draft.report.add('note', general.place, `${quoted(name)} is read as the army’s commander.`);
      return draft.merge(draft.commander, general);
    }

    if (brigade.name) {
      const key = `${textOf(BRIGADE_NUMBER) ?? ''}|${brigade.name.toLowerCase()}`;
      draft.openBrigade(brigade.name, brigade.place, key);
    } else if (name && this.#has('brigade') && draft.current?.name)
      this.#inheriting.push(row.number);
    const commander = read('brigadeCommander');
    if (commander.name || commander.values.size > 0)
      draft.merge(draft.brigade.commander, commander);

    if (name && rank) {
      draft.report.add(
        'note',
        general.place,
        `${quoted(name)} is read as the brigade’s commander.`,
      );
      draft.merge(draft.brigade.commander, general);
    } else if (name) {
      draft.addUnit({ ...read('unit'), name, armyValues: army.values });
    } else if (cells.some(describesUnit)) {
      const column = this.#columns.find(({ target }) => target?.id === UNIT_NAME);
      draft.report.add('problem', { row: row.number, column }, 'The unit has no name.');
    } else if (!cells.some(({ column }) => column.target && column.target.owner !== 'unit')) {
      draft.report.add('warning', { row: row.number }, 'Skipped, as it names no unit.');
    }
  }
}
