import { addUp, type Factors, type FactorsInput, type Known } from '../../rules/inputs';
import { note, rollTotal, type Script } from '../../rules/script';
import type { OpenTables } from '../../rules/tables';
import { capitalised, counted } from '../../rules/words';
import type { HonoursUnit, Tables } from './kit';
import { classOf, isBattery, type Morale } from './troops';

type Row = keyof Tables['hits'];

export const MOST_HITS = 20;

export const REACTIONS: Record<Morale, string> = {
  held: '',
  retreated: ' and retreats',
  doneFor: ' and is Done For',
};

/** A modifier that the app applies by itself, or leaves off the screen. */
export function onlyIf(applies: boolean): Known {
  return { times: Number(applies) };
}

export function ownFactors({ size, hits }: HonoursUnit, { morale }: Tables): FactorsInput['known'] {
  return {
    large: onlyIf(size === 'large'),
    small: onlyIf(size === 'small'),
    verySmall: onlyIf(size === 'verySmall'),
    weakened: onlyIf(hits >= morale.weakened),
  };
}

export function rowOf(unit: HonoursUnit): Row {
  return isBattery(unit) ? 'artillery' : classOf(unit);
}

export function* rollScore(
  unit: HonoursUnit,
  modifiers: Factors,
  { tables, origin }: OpenTables<Tables>,
  whose?: string,
): Script<number> {
  const { combat } = tables.dice;
  if (origin('dice.combat') === 'house') yield* note('Die', combat.faces.join(' '), 'house');
  const rolled = yield* rollTotal(unit, whose ?? 'Score', 1, combat);
  return rolled + (yield* addUp(modifiers, whose));
}

export function* readHits(
  row: Row,
  score: number,
  { tables, origin }: OpenTables<Tables>,
): Script<number> {
  const column = `s${Math.max(0, Math.min(Math.floor(score), 6))}` as keyof Tables['hits'][Row];
  const hits = tables.hits[row][column];
  const label = `${capitalised(row)}, scoring ${score}`;
  yield* note(label, counted(hits, 'hit'), origin(`hits.${row}.${column}`));
  return hits;
}

export function takes({ name }: HonoursUnit, hits: number): string {
  return `${name} takes ${hits === 0 ? 'no hits' : counted(hits, 'hit')}`;
}
