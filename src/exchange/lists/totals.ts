import type { Draft, UnitEntry } from './draft';
import type { Place } from './report';

/** Checks a list's own totals against the units above them. */
export class Totals {
  readonly #draft: Draft;
  #counted = 0;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** The sums that a total could mean, the widest first. With no key, units are counted. */
  #sums(key: string | undefined, fewest = 0): number[] {
    const { units, current } = this.#draft;
    const sum = (some: readonly UnitEntry[]): number =>
      some.reduce(
        (total, { values }) => total + (key ? Number(values.get(key)?.value ?? 0) : 1),
        0,
      );
    const parts = [units.slice(this.#counted), current?.units ?? []];
    return [units, ...parts.filter((part) => part.length > 0)]
      .filter(({ length }) => length >= fewest)
      .map(sum);
  }

  /** `fewest` is how many units it takes to make a total. */
  agrees(key: string | undefined, total: number, fewest = 0): boolean {
    return this.#sums(key, fewest).includes(total);
  }

  check(key: string | undefined, total: number, place: Place): void {
    if (this.#draft.units.length === 0 || this.agrees(key, total)) return;
    const sums = this.#sums(key);
    const nearest = sums.reduce((best, sum) =>
      Math.abs(sum - total) < Math.abs(best - total) ? sum : best,
    );
    const sentence = `The total says ${total}, but the units above it come to ${nearest}.`;
    this.#draft.report.add('warning', place, sentence);
  }

  /** Ends a total's row, so that the next subtotal counts from here. */
  skip(row: number): void {
    this.#counted = this.#draft.units.length;
    this.#draft.report.add('note', { row }, 'Skipped as a total.', 'skip');
  }
}
