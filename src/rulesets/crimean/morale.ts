import { owe, set } from '../../rules/changes';
import { choice } from '../../rules/fields';
import { addUp, applies, factors, keptOn } from '../../rules/inputs';
import { note } from '../../rules/script';
import { rowReached } from '../../rules/thresholds';
import { FLANK_ROUTED, hasLostGeneral, procedure, REACTIONS, role } from './kit';

const INSTRUCTIONS: typeof REACTIONS = {
  steady: 'is steady',
  halt: 'halts for one move, if advancing',
  pullBack: 'pulls back half a move',
  retire: 'retires a full move',
  retreat: 'retreats with its back to the enemy, disorganised',
  rout: 'routs',
};

export const morale = procedure({
  id: 'morale',
  name: 'Morale',
  verb: 'checks morale',
  done: 'Checked',
  primary: true,
  roles: { unit: role.unit('Unit', { asks: ['figures', 'lost'] }) },

  inputs: ({ unit, tables, battle }) => ({
    points: factors('Factors', tables.morale.factors, {
      hardCover: keptOn(unit, 'hardCover'),
      commanderPresent: keptOn(unit, 'commanderPresent'),
      winningMelee: keptOn(unit, 'winningMelee'),
      generalKilled: { ...keptOn(unit, 'generalKilled'), value: hasLostGeneral(unit, battle) },
      artilleryFire: keptOn(unit, 'artilleryFire'),
      flankRouted: keptOn(unit, 'flankRouted'),
    }),
  }),

  result: () => ({ reaction: choice('Result', REACTIONS) }),
  measure: { of: 'reaction', label: 'Result', better: 'lower' },

  *roll({ unit: { lost, figures }, input, tables, origin }) {
    // Rounded down for show only, so that 19.99 never reads as 20.
    const shown = (points: number): number =>
      Math.floor((lost * 1000) / figures + points * 10) / 10;
    yield* note(`${lost} lost of ${figures}`, `${shown(0)}%`);
    const points = yield* addUp(input.points);
    const reached = rowReached(tables.reactions, lost * 100 + points * figures, figures);
    const verdict = reached
      ? `reaches ${tables.reactions[reached]}`
      : `under ${tables.reactions.halt}`;
    yield* note(`${shown(points)} points`, verdict, origin(`reactions.${reached ?? 'halt'}`));
    return { reaction: reached ?? 'steady' };
  },

  apply({ unit, input, battle, result: { reaction } }) {
    if (unit.reaction === 'rout') {
      return { instruction: `${unit.name} has routed, and a rout is final.`, changes: [] };
    }
    const disorganised = reaction === 'retreat' || reaction === 'rout';
    const stopsCharge = unit.charging && reaction !== 'steady';
    const after = [
      stopsCharge && ', and its charge is stopped',
      unit.disorganised && !disorganised && ', and is no longer disorganised',
    ];
    const flanks = reaction === 'rout' ? ' Mark any unit on its flank with “Flank routed”.' : '';
    return {
      instruction: `${unit.name} ${INSTRUCTIONS[reaction]}${after.filter(Boolean).join('')}.${flanks}`,
      changes: [
        set(unit, {
          reaction,
          disorganised,
          checkedOnTurn: battle.turn,
          generalKilled: applies(input.points, 'generalKilled'),
          charging: unit.charging && !stopsCharge,
        }),
      ],
    };
  },
});

export const flankRouted = procedure({
  id: 'flank-routed',
  name: 'Flank routed',
  verb: 'sees a unit on its flank rout',
  instant: true,
  roles: { unit: role.unit('Unit beside the rout') },
  apply: ({ unit }) => ({
    instruction: `${unit.name} has a routed unit on its flank.`,
    // Owed here as well as by the reaction, because the other flank may have gone already.
    changes: [set(unit, { flankRouted: true }), owe('morale', { unit }, { reason: FLANK_ROUTED })],
  }),
});

export const generalKilled = procedure({
  id: 'general-killed',
  name: 'Killed',
  verb: 'is killed',
  instant: true,
  roles: { general: role.commander('General', { fits: ({ killed }) => !killed }) },
  apply: ({ general }) => ({
    instruction: `Remove ${general.name} from the table.`,
    changes: [set(general, { killed: true })],
  }),
});
