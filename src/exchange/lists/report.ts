import { capitalised } from '../../rules/words';
import { columnLetter, quoted } from './text';

export type RowRole = 'unit' | 'brigade' | 'skip';

/** A problem stops the import. A warning may hide a mistake. A note says what was done. */
export type Severity = 'problem' | 'warning' | 'note';

export interface Place {
  readonly row?: number;
  /** The row is the table's headings, which cannot be left out. */
  readonly inHeader?: boolean;
  readonly column?: { readonly index: number; readonly heading: string };
}

export interface Remark {
  readonly severity: Severity;
  /** A whole sentence, which begins with the place. */
  readonly text: string;
  readonly row?: number;
  /** How the row was taken, where that was a judgement which the player may overrule. */
  readonly role?: RowRole;
}

const ROWS_NAMED = 8;

/** Everything that the player should know about how a list was read. */
export class Report {
  readonly remarks: Remark[] = [];
  /** A typed list has lines, and a table has rows. */
  noun: 'row' | 'line' = 'row';

  add(
    severity: Severity,
    { row, column, inHeader }: Place,
    sentence: string,
    role?: RowRole,
  ): void {
    const heading = column?.heading ? ` (${quoted(column.heading).slice(1, -1)})` : '';
    const place = [
      row && `${this.noun} ${row}`,
      column && `column ${columnLetter(column.index)}${heading}`,
    ]
      .filter(Boolean)
      .join(', ');
    const text = place ? `${capitalised(place)}: ${sentence}` : sentence;
    this.remarks.push({ severity, text, row: inHeader ? undefined : row, role });
  }

  /** "row 3", "rows 3, 4, 9", or the first few and a count. */
  rows(numbers: readonly number[]): string {
    const more = numbers.length > ROWS_NAMED ? ` and ${numbers.length - ROWS_NAMED} more` : '';
    const plural = numbers.length === 1 ? '' : 's';
    const named = numbers.toSorted((first, second) => first - second).slice(0, ROWS_NAMED);
    return `${this.noun}${plural} ${named.join(', ')}${more}`;
  }
}
