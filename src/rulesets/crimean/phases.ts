import { SIDES } from '../../dice/roll';
import { owe } from '../../rules/changes';
import type { Phase } from '../../rules/ruleset';
import { isOut, type Crimean } from './kit';

export function phases({ settings }: Crimean['tables']): Phase<Crimean>[] {
  const firing: Phase<Crimean>[] =
    settings.fire === 'together'
      ? [{ id: 'fire', name: 'Fire', procedures: ['fire'], simultaneous: true }]
      : SIDES.map((side) => ({
          id: `fire-${side}`,
          name: 'Fire',
          side,
          procedures: ['fire'],
        }));
  return [
    {
      id: 'move',
      name: 'Move',
      procedures: [],
      prompts: () => ['Both sides move. Chargers stop half way, to take fire.'],
    },
    ...firing,
    { id: 'melee', name: 'Melee', procedures: ['melee'] },
    {
      id: 'morale',
      name: 'Morale',
      procedures: ['morale', 'flank-routed'],
      begin: ({ battle }) =>
        (settings.checks === 'everyTurn' ? battle.units : [])
          .filter((unit) => !isOut(unit))
          .map((unit) => owe('morale', { unit }, { reason: 'Every turn' })),
    },
  ];
}
