import type { SideIndex } from '../../dice/roll';
import { owe, set } from '../../rules/changes';
import type { Phase } from '../../rules/ruleset';
import { enemyOf, type BattleView } from '../../rules/scene';
import { namesOf } from '../../rules/words';
import { isOut, type Oxford, type OxfordScene, type OxfordUnit } from './kit';

const NEW_BOUND = { hasRoll: false, roll: 0, checked: false, checkFactors: 0, flanked: false };

/** A step's id ends with the side that moves in its bound. The army check follows the second. */
export function moverOf({ phase }: Pick<BattleView, 'phase'>): SideIndex {
  return phase.id.endsWith('-0') ? 0 : 1;
}

function bound(mover: SideIndex): Phase<Oxford>[] {
  const other = enemyOf(mover);
  const routers = ({ battle, tables }: OxfordScene): OxfordUnit[] =>
    battle.units.filter((unit) => unit.side === mover && unit.routing && !isOut(unit, tables));
  return [
    {
      id: `receive-${mover}`,
      name: 'Charges 1/5',
      side: mover,
      procedures: ['declare', 'receive'],
      begin: ({ battle }) => battle.units.map((unit) => set(unit, NEW_BOUND)),
      prompts: (scene) => [
        'Move, and declare charges. Each target checks to receive.',
        ...(routers(scene).length > 0 ? [`Still routing: ${namesOf(routers(scene))}.`] : []),
      ],
    },
    { id: `fire-${mover}`, name: 'Fire 2/5', side: other, procedures: ['fire'] },
    { id: `charge-${mover}`, name: 'Melee 3/5', side: mover, procedures: ['charge', 'melee'] },
    {
      id: `rally-${mover}`,
      name: 'Rally 4/5',
      side: mover,
      procedures: ['rally', 'left-table'],
      begin: (scene) =>
        routers(scene)
          .filter((unit) => scene.battle.timesActed(unit, 'rally', 'turn') === 0)
          .map((unit) => owe('rally', { unit }, { reason: 'Routing' })),
      prompts: (scene) => (routers(scene).length > 0 ? [] : ['No unit on this side is routing.']),
    },
    {
      id: `markers-${mover}`,
      name: 'Markers 5/5',
      side: other,
      procedures: [],
      begin: ({ battle }) =>
        battle.units
          .filter(({ side, markers }) => side === other && markers > 0)
          .map((unit) => set(unit, { markers: 0, markersCleared: true })),
      prompts({ battle }) {
        const cleared = battle.units.filter(({ markersCleared }) => markersCleared);
        if (cleared.length === 0) return ['This side has no markers to take off.'];
        return [`Take the markers off ${namesOf(cleared)}.`];
      },
    },
  ];
}

export function phases(): Phase<Oxford>[] {
  return [
    ...bound(0),
    ...bound(1),
    {
      id: 'army',
      name: 'Army checks',
      procedures: ['army'],
      begin: ({ battle }) => [
        ...battle.units.map((unit) => set(unit, NEW_BOUND)),
        ...battle.sides
          .filter(({ side }) =>
            battle.units.some((unit) => unit.side === side && unit.routedThisTurn),
          )
          .map((army) => owe('army', { army }, { reason: 'A unit routed this turn' })),
      ],
      skip: ({ battle }) => !battle.units.some(({ routedThisTurn }) => routedThisTurn),
    },
  ];
}
