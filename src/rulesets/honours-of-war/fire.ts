import { choice, number } from '../../rules/fields';
import { applies, factors, keptOn, NEVER } from '../../rules/inputs';
import type { Procedure, Role } from '../../rules/procedure';
import { note } from '../../rules/script';
import { signed } from '../../rules/words';
import {
  MOST_HITS,
  onlyIf,
  ownFactors,
  REACTIONS,
  readHits,
  rollScore,
  rowOf,
  takes,
} from './combat';
import { whyNotReady } from './guns';
import { procedure, role, type Honours } from './kit';
import {
  classOf,
  engage,
  gunsInHand,
  isBattery,
  isInOpenOrder,
  moraleOf,
  withHits,
} from './troops';

const RANGES = { canister: 'Canister', short: 'Short', long: 'Long' };
type Range = keyof typeof RANGES;

type Description = Pick<Procedure, 'id' | 'name' | 'verb' | 'done' | 'primary'>;

/** A captor fires the guns as well as its own weapons, so each is a procedure of its own. */
function firing(
  description: Description,
  firerRole: Role<Honours, 'unit'>,
  weapons: 'own' | 'captured',
): Procedure {
  const isCaptured = weapons === 'captured';
  return procedure({
    ...description,
    once: 'turn',
    roles: { firer: firerRole, target: role.enemy('Target', { asks: ['arm', 'class', 'hits'] }) },

    inputs: ({ firer, target, tables, origin }) => {
      const isArtillery = isCaptured || isBattery(firer);
      const ranges: Range[] = isArtillery ? ['canister', 'short', 'long'] : ['short', 'long'];
      const options = ranges.map((value) => ({
        value,
        label: RANGES[value],
        hint: signed(tables.ranges[value]),
      }));
      return {
        range: choice('Range', options, { ask: true, origin: origin('ranges.long') }),
        modifiers: factors('Modifiers', [...tables.factors.always, ...tables.factors.fire], {
          ...ownFactors(firer, tables),
          moved: keptOn(firer, 'moved'),
          superiorTarget: onlyIf(classOf(target) === 'superior'),
          cover: isInOpenOrder(target) || keptOn(target, 'cover'),
          battalionGun: isArtillery ? NEVER : onlyIf(gunsInHand(firer, tables) > 0),
        }),
      };
    },

    objection: ({ firer, input }) =>
      firer.arm === 'civilians' && (firer.evaded || applies(input.modifiers, 'moved'))
        ? 'Civilians cannot fire in a turn when they move or evade.'
        : undefined,

    result: () => ({ hits: number('Hits', 0, { max: MOST_HITS }) }),
    measure: { of: 'hits', label: 'Likely hits', better: 'higher' },

    *roll(scene) {
      const { firer, input, tables, origin } = scene;
      const score = yield* rollScore(firer, input.modifiers, scene);
      const forRange = tables.ranges[input.range];
      if (forRange !== 0) {
        const label = `${RANGES[input.range]} range`;
        yield* note(label, signed(forRange), origin(`ranges.${input.range}`));
      }
      const row = isCaptured ? 'artillery' : rowOf(firer);
      return { hits: yield* readHits(row, score + forRange, scene) };
    },

    apply({ firer, target, tables, origin, result: { hits } }) {
      const after = withHits(target, hits);
      const morale = hits > 0 ? moraleOf(after, tables) : 'held';
      const dropsGun = gunsInHand(after, tables) < gunsInHand(target, tables);
      const gun = dropsGun ? ', leaving its battalion gun behind' : '';
      return {
        instruction: `${takes(target, hits)}${REACTIONS[morale]}${gun}.`,
        changes: [engage(firer), engage(target, hits)],
        ...(morale !== 'held' && {
          origin: origin(morale === 'doneFor' ? 'morale.doneFor' : 'morale.retreat'),
        }),
      };
    },
  });
}

export const fire = firing(
  { id: 'fire', name: 'Fire', verb: 'fires at', done: 'Fired', primary: true },
  role.unit('Firer', {
    asks: ['arm', 'class', 'size', 'battalionGun', 'hits'],
    objection: (unit, { tables }) =>
      isBattery(unit) && gunsInHand(unit, tables) === 0
        ? `${unit.name} has no gun to fire.`
        : undefined,
  }),
  'own',
);

export const fireCaptured = firing(
  {
    id: 'fire-captured',
    name: 'Fire captured guns',
    verb: 'fires captured guns at',
    done: 'Fired the guns',
  },
  role.unit('Captor', {
    asks: ['size', 'hits'],
    starts: { gunsHeld: 1 },
    fits: ({ gunsHeld }) => gunsHeld > 0,
    objection: whyNotReady,
  }),
  'captured',
);
