import { byHeadings, type Column } from './columns';
import { isDitto, isRule, namesFormation, saysTotal } from './cues';
import { newEntry, type Draft, type Entry } from './draft';
import { isGuarded } from './guard';
import type { RowChoices } from './job';
import type { Severity } from './report';
import {
  amountsIn,
  isHeader,
  isNameCell,
  isTotal,
  loneCell,
  mayBeTotal,
  roleOfLone,
  sumsBrigade,
} from './row-kinds';
import type { Row } from './rows';
import { commanderRank, describesUnit, entryFor, filledCells, type FilledCell } from './table-row';
import { BRIGADE_NUMBER, UNIT_NAME, type HeadingMatcher, type Owner } from './targets';
import { quoted, termOf } from './text';
import { Totals } from './totals';

/** How far down to look for the units that a heading's total counts. */
const LARGEST_BRIGADE = 50;

/** Reads the rows under a table's headings into a draft. */
export class TableReader {
  readonly #draft: Draft;
  readonly #match: HeadingMatcher;
  readonly #totals: Totals;
  readonly #inheriting: number[] = [];
  #columns: readonly Column[];
  #brigadesHaveRows = false;
  #afterGap = true;
  /** The last division named in a column beside the brigades. Each may have a “1st Brigade”. */
  #division = '';

  constructor(draft: Draft, columns: readonly Column[], match: HeadingMatcher) {
    this.#draft = draft;
    this.#columns = columns;
    this.#match = match;
    this.#totals = new Totals(draft);
  }

  read(body: readonly Row[], choices: RowChoices): void {
    const { report } = this.#draft;
    const rows = body.filter(({ cells }) => cells.some(isGuarded) || !isRule(cells.join('')));
    const lastFullRow = rows.findLast((row) => !loneCell(this.#cellsOf(row)))?.number ?? Infinity;
    for (const [index, row] of rows.entries()) {
      const previous = rows[index - 1];
      if (previous && previous.number < row.number - 1) this.#afterGap = true;
      const below = (count = LARGEST_BRIGADE): FilledCell[][] =>
        rows.slice(index + 1, index + 1 + count).map((later) => this.#cellsOf(later));
      const cells = this.#cellsOf(row);
      const chosen = choices[row.number];
      const lone = loneCell(cells);
      this.#division = cells.find((cell) => this.#namesDivision(cell))?.text ?? this.#division;

      if (chosen === 'skip') report.add('note', { row: row.number }, 'Left out.', chosen);
      else if (chosen) this.#readAs(chosen, row);
      else if (isHeader(cells, this.#match)) this.#takeHeader(row);
      else if (isTotal(cells, this.#totals)) this.#checkTotal(row);
      else if (lone) this.#readLone(row, lone, below(2), row.number > lastFullRow);
      else if (!this.#has('brigade') && sumsBrigade(cells, below)) this.#readAs('brigade', row);
      else if (mayBeTotal(cells, this.#columns, this.#totals)) this.#readAs('unit', row, 'warning');
      else this.#readRow(row);
    }
    const rowsNamed = report.rows(this.#inheriting);
    if (this.#inheriting.length > 0)
      report.add('note', {}, `With no brigade given, the one above is used in ${rowsNamed}.`);
  }

  #has(id: string): boolean {
    return this.#columns.some(({ target }) => target?.id === id);
  }

  #namesDivision({ column: { target, heading }, text }: FilledCell): boolean {
    const isGrouping = !target && this.#match(heading)?.target.id === 'brigade';
    return isGrouping && !isDitto(text) && !this.#match(text) && !saysTotal(text);
  }

  #cellsOf(row: Row): FilledCell[] {
    return filledCells(row, this.#columns);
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

  #checkTotal(row: Row): void {
    const countsUnits = row.cells.some((cell) => /\bunits\b/i.test(cell) && saysTotal(cell));
    for (const { key, column, total } of amountsIn(this.#cellsOf(row)))
      this.#totals.check(countsUnits ? undefined : key, total, { row: row.number, column });
    this.#totals.skip(row.number);
    this.#afterGap = true;
  }

  #readLone(row: Row, cell: FilledCell, below: FilledCell[][], belowUnits: boolean): void {
    const { report, units } = this.#draft;
    const next = below.find((cells) => !isHeader(cells, this.#match));
    const role = roleOfLone(cell, {
      hasBrigadeColumn: this.#has('brigade'),
      unitFollows: next !== undefined && !loneCell(next),
      placedAsHeading: this.#afterGap || this.#brigadesHaveRows,
      atFoot: belowUnits && this.#afterGap && units.length > 0,
    });
    const doubtful =
      (role === 'brigade') !== (namesFormation(cell.text) || cell.text.endsWith(':'));
    if (role === 'skip')
      report.add(
        'warning',
        { row: row.number },
        `${quoted(cell.text)} is skipped as a remark.`,
        role,
      );
    else if (role) this.#readAs(role, row, doubtful ? 'warning' : 'note');
    else this.#readRow(row);
  }

  #readAs(role: 'unit' | 'brigade', row: Row, severity: Severity = 'note'): void {
    const cells = this.#cellsOf(row);
    const cell = cells.find(isNameCell) ?? cells[0];
    if (!cell) return;
    const place = { row: row.number };
    this.#draft.report.add(severity, place, `${quoted(cell.text)} is read as a ${role}.`, role);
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
    const cells = this.#cellsOf(row);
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
      const key = [this.#division, textOf(BRIGADE_NUMBER), brigade.name].join('|').toLowerCase();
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
