import { MAX_UNITS } from '../../army/army';
import { whyBadName, type Fields, type Value } from '../../army/values';
import { tooManyUnits } from './limits';
import type { Place, Report } from './report';
import { quoted, tidy } from './text';

export interface Stated {
  readonly value: Value;
  readonly place: Place;
}

/** What the list itself says about a unit, a commander or the army. */
export interface Entry {
  name?: string;
  place: Place;
  readonly values: Map<string, Stated>;
}

export interface UnitEntry extends Entry {
  name: string;
  /** Army fields on the unit's own row, such as the nation of an ally. They steer its defaults. */
  readonly armyValues?: ReadonlyMap<string, Stated>;
}

export interface BrigadeEntry {
  /** Absent for units that the list puts in no brigade. */
  readonly name?: string;
  readonly commander: Entry;
  readonly units: UnitEntry[];
}

export function newEntry(place: Place = {}): Entry {
  return { place, values: new Map() };
}

export function valuesOf(stated: Iterable<readonly [string, Stated]>): Fields {
  return Object.fromEntries(Array.from(stated, ([key, { value }]) => [key, value]));
}

/** An army as a reader gathers it, before any default is filled in. */
export class Draft {
  readonly army = newEntry();
  readonly commander = newEntry();
  readonly brigades: BrigadeEntry[] = [];
  readonly units: UnitEntry[] = [];
  readonly report: Report;
  /** The first line above the list, which may serve as the army's name. */
  title?: string;
  current?: BrigadeEntry;

  readonly #byKey = new Map<string, BrigadeEntry>();

  constructor(report: Report) {
    this.report = report;
  }

  /** Later units join this brigade. A `key` that was seen before returns to its brigade. */
  openBrigade(name: string | undefined, place: Place, key?: string): BrigadeEntry {
    const known = key === undefined ? undefined : this.#byKey.get(key);
    this.current = known ?? { name, commander: newEntry(), units: [] };
    if (known) return known;
    if (name !== undefined) this.#checkName(name, place);
    if (key !== undefined) this.#byKey.set(key, this.current);
    this.brigades.push(this.current);
    return this.current;
  }

  get brigade(): BrigadeEntry {
    return this.current ?? this.openBrigade(undefined, {});
  }

  addUnit(unit: UnitEntry): void {
    if (this.units.push(unit) > MAX_UNITS) throw tooManyUnits();
    this.#checkName(unit.name, unit.place);
    this.brigade.units.push(unit);
  }

  /** For what many rows may repeat but must agree on, such as a brigade's commander. */
  merge(into: Entry, from: Entry): void {
    const keep = (first: Value, firstPlace: Place, other: Value, place: Place): void => {
      if (`${first}`.toLowerCase() === `${other}`.toLowerCase()) return;
      const where = this.report.rows([firstPlace.row ?? 1]);
      const sentence = `${quoted(`${other}`)} differs from ${where}. There can be only one, so the first is kept.`;
      this.report.add('warning', place, sentence);
    };
    if (from.name !== undefined && into.name !== undefined)
      keep(into.name, into.place, from.name, from.place);
    else if (from.name !== undefined) {
      this.#checkName(from.name, from.place);
      Object.assign(into, { name: from.name, place: from.place });
    }
    for (const [key, stated] of from.values) {
      const first = into.values.get(key);
      if (first) keep(first.value, first.place, stated.value, stated.place);
      else into.values.set(key, stated);
    }
  }

  skipTitle(row: number, text: string, role?: 'skip'): void {
    this.title ??= tidy(text);
    this.report.add('note', { row }, `${quoted(text)} is skipped as a title.`, role);
  }

  #checkName(name: string, place: Place): void {
    const problem = whyBadName(name);
    if (problem) this.report.add('problem', place, problem);
    if (/\ufffd|Ã[\u0080-¿]/.test(name))
      this.report.add('warning', place, `${quoted(name)} seems to have damaged letters.`);
  }
}
