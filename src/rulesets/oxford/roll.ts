import type { Factor } from '../../rules/cells';
import { set, type Change } from '../../rules/changes';
import { flag, number } from '../../rules/fields';
import { addUp, factors, type Factors, type FactorsInput } from '../../rules/inputs';
import type { Identity } from '../../rules/scene';
import { note, rollTotal, step, type Script } from '../../rules/script';
import { rowReached } from '../../rules/thresholds';
import { capitalised, counted, signed } from '../../rules/words';
import {
  ANY_SCORE,
  casualtiesPerFigure,
  diceOf,
  type Oxford,
  type OxfordScene,
  type OxfordUnit,
} from './kit';

/** What Quick resolve needs to know about a unit that rolls. */
export const ASKS = ['grade', 'figures', 'routs', 'markers', 'hasRoll', 'roll'] as const;

/** Part of every check's result. A result that was entered directly has no roll to keep. */
export const ROLL_FIELDS = {
  rolled: flag('Rolled', false, { hidden: true }),
  roll: number('Roll', 0, { ...ANY_SCORE, hidden: true }),
};

export interface Check {
  readonly rolled: boolean;
  readonly roll: number;
  readonly mf: number;
}

/** A check's own factors, with the unit's markers counted in. */
export function factorsOf(
  unit: OxfordUnit,
  own: readonly Factor[],
  known: FactorsInput['known'],
  { tables }: OxfordScene,
): FactorsInput {
  const label = unit.hasRoll ? `${unit.name}, kept roll ${unit.roll}` : unit.name;
  const markers = { times: casualtiesPerFigure(unit) };
  return factors(label, [...own, ...tables.roll.factors], { ...known, markers });
}

export function* rollDice(
  by: Identity,
  grade: OxfordUnit['grade'],
  dice: number,
  { tables, origin }: OxfordScene,
): Script<number> {
  const { less, times } = tables.grades[grade];
  return yield* step(function* () {
    const total = yield* rollTotal(by, by.name, dice, tables.roll.die);
    if (times === 0) return total;
    const average = yield* rollTotal(by, `${by.name}, ${grade}`, 1, tables.roll.average);
    const change = times * (average - less);
    const label = `${capitalised(grade)} ${times > 0 ? 'add' : 'subtract'} (${average} − ${less})`;
    yield* note(label, signed(change), origin(`grades.${grade}.less`));
    return total + change;
  });
}

/** The roll that the unit has kept for this bound, or else a new one. */
export function* rollOf(unit: OxfordUnit, scene: OxfordScene): Script<number> {
  if (!unit.hasRoll) return yield* rollDice(unit, unit.grade, diceOf(unit, scene.tables), scene);
  yield* note(`${unit.name}: roll kept this bound`, unit.roll);
  return unit.roll;
}

export function* moraleFactor(score: number, { tables, origin }: OxfordScene): Script<number> {
  const row = rowReached(tables.moraleFactors, score);
  const lowest = tables.settings.underOne === 'one' ? 1 : 0;
  const mf = row ? Object.keys(tables.moraleFactors).indexOf(row) + 1 : lowest;
  const label = `Score ${score}`.replace('-', '−');
  yield* note(label, `MF ${mf}`, row ? origin(`moraleFactors.${row}`) : 'reading');
  return mf;
}

/** What all the checks share: the unit's roll, modified and read as a morale factor. */
export function* check(unit: OxfordUnit, modifiers: Factors, scene: OxfordScene): Script<Check> {
  const roll = yield* rollOf(unit, scene);
  const mf = yield* moraleFactor(roll + (yield* addUp(modifiers)), scene);
  return { rolled: true, roll, mf };
}

export function keepRoll(unit: OxfordUnit, { rolled, roll }: Omit<Check, 'mf'>): Change {
  return set(unit, rolled ? { hasRoll: true, roll } : {});
}

/** A rout costs a die, and the last one costs the unit. */
export function rout(unit: OxfordUnit, tables: Oxford['tables']): { said: string; change: Change } {
  const routs = unit.routs + Number(!unit.routing);
  const dice = counted(diceOf({ ...unit, routs }, tables), 'die', 'dice');
  return {
    said:
      routs >= tables.roll.lives
        ? `${unit.name} routs for the last time: take it off the table.`
        : `${unit.name} routs, and is down to ${dice}.`,
    change: set(unit, { routs, routing: true, fighting: '' }),
  };
}
