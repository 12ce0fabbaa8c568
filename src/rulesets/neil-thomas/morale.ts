import { set } from '../../rules/changes';
import { choice, type FlagField } from '../../rules/fields';
import { addUp, factors, type Factors, type FactorsInput } from '../../rules/inputs';
import type { Origin } from '../../rules/origin';
import { note, rollTotal, type Script } from '../../rules/script';
import { capitalised, counted, signed } from '../../rules/words';
import { generalTick } from './general';
import { basesLeft, generals, procedure, role, type ThomasScene, type ThomasUnit } from './kit';

const ASKS = ['arm', 'grade', 'bases', 'morale'] as const;
const COLUMNS = ['one', 'two', 'three', 'four'] as const;

interface Test {
  readonly label: string;
  /** Null where the table says impossible. */
  readonly needs: number | null;
  readonly origin: Origin;
}

interface Help {
  readonly general: boolean;
  readonly modifiers: Factors;
}

function testFor(unit: ThomasUnit, { tables, origin }: ThomasScene): Test {
  const { grade, arm } = unit;
  if (tables.settings.morale === 'book') {
    const needs = tables.bookMorale[grade];
    return { label: capitalised(grade), needs, origin: origin(`bookMorale.${grade}`) };
  }
  const bases = basesLeft(unit, tables);
  const column = arm === 'artillery' ? 'four' : (COLUMNS[Math.max(1, bases) - 1] ?? 'four');
  return {
    label: `${capitalised(grade)}, ${arm === 'artillery' ? arm : counted(bases, 'base')}`,
    needs: tables.morale[grade][column],
    origin: origin(`morale.${grade}.${column}`),
  };
}

function helpFor(
  unit: ThomasUnit,
  scene: ThomasScene,
): { general: FlagField; modifiers: FactorsInput } {
  return {
    general: generalTick('General attached', unit, scene),
    modifiers: factors('Modifiers', scene.tables.test.factors),
  };
}

function* takeTest(
  unit: ThomasUnit,
  { general, modifiers }: Help,
  scene: ThomasScene,
): Script<'passed' | 'failed' | 'impossible'> {
  const { tables } = scene;
  const { label, needs, origin } = testFor(unit, scene);
  yield* note(label, needs === null ? 'impossible' : `needs ${needs}`, origin);
  if (needs === null) return 'impossible';

  if (general)
    yield* note('General attached', signed(tables.test.general), scene.origin('test.general'));
  const bonus = (general ? tables.test.general : 0) + (yield* addUp(modifiers));
  if (!general && needs > Math.max(...tables.dice.unit.faces) + Math.max(0, bonus)) {
    const isImpossible = tables.settings.seven === 'removed' && tables.settings.morale !== 'book';
    yield* note('Out of reach with no general', isImpossible ? 'impossible' : 'fails', 'reading');
    return isImpossible ? 'impossible' : 'failed';
  }
  const score = yield* rollTotal(unit, 'Morale', 1, tables.dice.unit);
  return score + bonus >= needs ? 'passed' : 'failed';
}

interface Consequence {
  readonly label: string;
  readonly said: string;
  readonly fields: Partial<Pick<ThomasUnit, 'morale' | 'basesFled'>>;
  readonly origin?: Origin;
}

function failureOf(unit: ThomasUnit, scene: ThomasScene): Consequence {
  if (scene.tables.settings.morale === 'book') {
    const isLast = basesLeft(unit, scene.tables) <= 1;
    const fields = { basesFled: Math.min(unit.basesFled + 1, unit.bases) };
    return { label: 'Loses a base', said: isLast ? 'loses its last base' : 'loses a base', fields };
  }
  if (unit.morale === 'steady') {
    const said = 'is staggered, and cannot move closer to the enemy';
    return { label: 'Staggered', said, fields: { morale: 'staggered' } };
  }
  if (unit.morale === 'staggered') {
    const said = `routs: move it ${scene.tables.moves[unit.arm].text} towards its own table edge now`;
    const origin = scene.origin(`moves.${unit.arm}`);
    return { label: 'Routs', said, fields: { morale: 'routing' }, origin };
  }
  return { label: 'Keeps routing', said: 'keeps routing', fields: {}, origin: 'reading' };
}

export const morale = procedure({
  id: 'morale',
  name: 'Morale',
  verb: 'tests morale',
  done: 'Tested',
  primary: true,
  roles: { unit: role.unit('Unit', { asks: ASKS }) },

  inputs: (situation) => ({
    ...helpFor(situation.unit, situation),
    // Filled in by an owed test, so that each cause brings only one test a turn.
    cause: choice('Cause', { other: 'Other', fire: 'Fire', melee: 'Melee' }, { hidden: true }),
  }),

  result: (situation) => ({
    test: choice('Result', {
      passed: 'Passes',
      failed: failureOf(situation.unit, situation).label,
      impossible: 'Removed',
    }),
  }),
  measure: { of: 'test', label: 'Result', better: 'lower' },

  *roll(situation) {
    return { test: yield* takeTest(situation.unit, situation.input, situation) };
  },

  apply(situation) {
    const { unit, input, battle, result } = situation;
    const consequences: Record<typeof result.test, Omit<Consequence, 'label'>> = {
      passed: { said: `passes, and is still ${unit.morale}`, fields: {} },
      failed: failureOf(unit, situation),
      impossible: { said: 'cannot pass: take it off the table', fields: { morale: 'removed' } },
    };
    const { said, fields, origin } = consequences[result.test];
    const tested = {
      testedForFire: unit.testedForFire || input.cause === 'fire',
      testedForMelee: unit.testedForMelee || input.cause === 'melee',
    };
    return {
      instruction: `${unit.name} ${said}.`,
      changes: [
        ...generals.keepTick(unit, input.general, battle),
        set(unit, { ...fields, ...tested }),
      ],
      origin,
    };
  },
});

export function isShaken(unit: ThomasUnit): boolean {
  return unit.morale === 'staggered' || unit.morale === 'routing';
}

export function canRally(unit: ThomasUnit, scene: ThomasScene): boolean {
  return isShaken(unit) && testFor(unit, scene).needs !== null;
}

export const rally = procedure({
  id: 'rally',
  name: 'Rally',
  verb: 'tries to rally',
  done: 'Tried to rally',
  once: 'turn',
  roles: {
    unit: role.unit('Unit', { asks: ASKS, starts: { morale: 'staggered' }, fits: canRally }),
  },

  inputs: (situation) => helpFor(situation.unit, situation),

  objection(situation) {
    const { unit, input } = situation;
    if (!isShaken(unit)) return `${unit.name} is neither staggered nor routing.`;
    if (!canRally(unit, situation)) return `The test is impossible for ${unit.name}.`;
    return input.general ? undefined : `${unit.name} needs a general with it to rally.`;
  },

  result: () => ({ test: choice('Result', { passed: 'Rallies', failed: 'No change' }) }),
  measure: { of: 'test', label: 'Result', better: 'lower' },

  *roll(situation) {
    const test = yield* takeTest(situation.unit, situation.input, situation);
    return { test: test === 'passed' ? test : 'failed' };
  },

  apply({ unit, input, tables, battle, result }) {
    const changes = generals.keepTick(unit, input.general, battle);
    if (result.test === 'failed' || !isShaken(unit)) {
      return { instruction: `${unit.name} is still ${unit.morale}.`, changes };
    }
    const isHalfWay = unit.morale === 'routing' && tables.settings.rally === 'step';
    const state = isHalfWay ? 'staggered' : 'steady';
    return {
      instruction: `${unit.name} rallies, and is now ${state}.`,
      changes: [...changes, set(unit, { morale: state })],
      origin: 'reading',
    };
  },
});

export const leftTable = procedure({
  id: 'left-table',
  name: 'Left the table',
  verb: 'routs off the table',
  instant: true,
  roles: { unit: role.unit('Routing unit', { fits: (unit) => unit.morale === 'routing' }) },
  apply: ({ unit }) => ({
    instruction: `${unit.name} has reached the table edge, and is lost.`,
    changes: [set(unit, { morale: 'removed' })],
    origin: 'default',
  }),
});
