import { set } from '../../rules/changes';
import { choice, number } from '../../rules/fields';
import { addUp, factors } from '../../rules/inputs';
import { combinedOrigin } from '../../rules/origin';
import type { Verdict } from '../../rules/ruleset';
import { note } from '../../rules/script';
import { signed } from '../../rules/words';
import { isLost, isOut, procedure, role, type OxfordScene } from './kit';
import { moraleFactor, rollDice } from './roll';

export const armyCheck = procedure({
  id: 'army',
  name: 'Army check',
  verb: 'checks the army’s morale',
  done: 'Checked',
  once: 'turn',
  roles: { army: role.side('Your side') },

  inputs({ army, battle, tables }) {
    const units = battle.units.filter(({ side }) => side === army.side);
    const gone = units.filter((unit) => unit.routing || isOut(unit, tables)).length;
    const percent = Math.floor((gone * 100) / Math.max(1, units.length));
    const commanderLost = battle.commanders.some(
      (general) => general.side === army.side && !general.brigade && isLost(general),
    );
    return {
      gone: number('Units routing or removed, %', percent, { max: 100 }),
      factors: factors('Factors', tables.army.factors, { commanderLost }),
    };
  },

  result: () => ({ reaction: choice('Result', { withdraws: 'Withdraws', fightsOn: 'Fights on' }) }),
  measure: { of: 'reaction', label: 'Result', better: 'higher' },

  *roll(situation) {
    const { army, input, tables, origin } = situation;
    const roll = yield* rollDice(army, 'regulars', tables.roll.dice, situation);
    const losses = Math.floor(input.gone / tables.army.share) * tables.army.perShare;
    yield* note(
      `${input.gone}% routing or removed`,
      signed(losses),
      combinedOrigin(origin('army.share'), origin('army.perShare')),
    );
    const mf = yield* moraleFactor(roll + losses + (yield* addUp(input.factors)), situation);
    yield* note('To fight on', `MF ${tables.army.fightsOn}`, origin('army.fightsOn'));
    return { reaction: mf >= tables.army.fightsOn ? 'fightsOn' : 'withdraws' };
  },

  apply({ army, origin, result }) {
    const withdraws = result.reaction === 'withdraws';
    return {
      instruction: `${army.name}: the army ${withdraws ? 'withdraws from the field' : 'fights on'}.`,
      changes: [set(army, { withdraws })],
      origin: origin('army.fightsOn'),
    };
  },
});

export const generalLost = procedure({
  id: 'general-lost',
  name: 'Lost',
  verb: 'is lost',
  instant: true,
  roles: { general: role.commander('General', { fits: (general) => !isLost(general) }) },
  apply: ({ general }) => ({
    instruction: `Remove ${general.name} from the table.`,
    changes: [set(general, { fate: 'lost' })],
  }),
});

export function verdicts({ battle, origin }: OxfordScene): Verdict[] {
  return battle.sides
    .filter(({ withdraws }) => withdraws)
    .map(({ side, name }) => ({
      beaten: side,
      reason: `${name}: the army withdraws.`,
      origin: origin('army.fightsOn'),
    }));
}
