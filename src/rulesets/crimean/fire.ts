import { owe, set } from '../../rules/changes';
import { choice, flag, number } from '../../rules/fields';
import { dicePerFigures } from '../../rules/hits';
import { kept, keptOn } from '../../rules/inputs';
import { outOfTurn } from '../../rules/scene';
import { note, rollTotal } from '../../rules/script';
import { capitalised, counted } from '../../rules/words';
import { figuresLeft, procedure, role, type Crimean } from './kit';

const COLOURS = ['green', 'orange', 'red'] as const;

interface Band {
  readonly colour: (typeof COLOURS)[number];
  readonly upTo: number;
}

export function bandsFor(weapon: Crimean['unit']['weapon'], { ranges }: Crimean['tables']): Band[] {
  if (weapon === 'none') return [];
  return COLOURS.flatMap((colour) => {
    const upTo = ranges[weapon][colour];
    return upTo === null ? [] : [{ colour, upTo }];
  });
}

export const fire = procedure({
  id: 'fire',
  name: 'Fire',
  verb: 'fires at',
  done: 'Fired',
  once: 'turn',
  primary: true,
  roles: {
    firer: role.unit('Firer', {
      asks: ['figures', 'weapon'],
      objection: (unit, { tables, battle }) =>
        bandsFor(unit.weapon, tables).length === 0
          ? `${unit.name} has nothing to fire with.`
          : outOfTurn(unit, battle),
    }),
    target: role.enemy('Target', { asks: ['figures'] }),
  },

  inputs: ({ firer, target, tables, origin }) => {
    const bands = bandsFor(firer.weapon, tables);
    // Players who overrule "nothing to fire with" may pick any die.
    const colours = bands.length > 0 ? bands : COLOURS.map((colour) => ({ colour, upTo: 0 }));
    const options = colours.map(({ colour, upTo }) => ({
      value: colour,
      label: capitalised(colour),
      colour,
      ...(upTo > 0 && { hint: `to ${upTo} yd` }),
    }));
    return {
      band: choice('Range', options, { ask: true, origin: origin('ranges.rifle.red') }),
      charging: kept(flag('Target is charging'), keptOn(target, 'charging')),
    };
  },

  result: ({ target }) => ({ losses: number('Figures lost', 0, { max: figuresLeft(target) }) }),
  measure: { of: 'losses', label: 'Likely losses', better: 'higher' },

  *roll({ firer, target, input, tables, battle, origin }) {
    const { figuresPerDie, dicePerBattery } = tables.fire;
    const figures = figuresLeft(battle.asPhaseBegan(firer));
    let count = dicePerBattery;
    if (firer.weapon === 'guns') {
      yield* note('A battery', counted(count, 'die', 'dice'), origin('fire.dicePerBattery'));
    } else {
      if (figures !== figuresLeft(firer))
        yield* note('Figures as firing began', figures, 'default');
      count = yield* dicePerFigures(
        firer.name,
        figures,
        figuresPerDie,
        origin('fire.figuresPerDie'),
      );
    }

    const total = yield* rollTotal(firer, 'Losses', count, tables.dice[input.band]);
    if (total > figuresLeft(target))
      yield* note('No more than the target has', figuresLeft(target));
    return { losses: Math.min(total, figuresLeft(target)) };
  },

  apply({ firer, target, input, result: { losses } }) {
    if (losses === 0) return { instruction: `No losses for ${target.name}.`, changes: [] };
    const changes = [set(target, { lost: target.lost + losses })];
    if (firer.weapon === 'guns') changes.push(set(target, { artilleryFire: true }));
    if (input.charging) {
      changes.push(owe('morale', { unit: target }, { reason: 'Hit while charging', when: 'now' }));
    }
    const figures = counted(losses, 'figure');
    const instruction =
      losses < figuresLeft(target)
        ? `Remove ${figures} from ${target.name}.`
        : `Remove the last ${figures} of ${target.name}.`;
    return { instruction, changes };
  },
});
