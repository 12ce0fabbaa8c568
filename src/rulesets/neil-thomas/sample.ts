import type { Behaviour } from '../../rules/ruleset';
import type { Thomas } from './kit';

const RIFLES = { weapon: 'rifle' } as const;
const BATTERY = { arm: 'artillery', bases: 1 } as const;

/** Montebello, 20 May 1859. The grades and bases are the app's own. */
export const sample: Behaviour<Thomas>['sample'] = {
  name: 'Montebello',
  armies: [
    {
      name: 'Allies',
      commander: { name: 'General Forey' },
      brigades: [
        {
          name: 'Beuret’s Brigade',
          commander: { name: 'General Beuret' },
          units: [
            { name: '74th Line', ...RIFLES },
            { name: '84th Line', ...RIFLES },
            { name: '17th Chasseurs', ...RIFLES, arm: 'skirmishers', grade: 'elite' },
            { name: 'Forey’s Battery', ...BATTERY },
          ],
        },
        {
          name: 'Sardinian Cavalry',
          commander: { name: 'General de Sonnaz' },
          units: [
            { name: 'Novara Light Horse', arm: 'cavalry' },
            { name: 'Monferrato Light Horse', arm: 'cavalry' },
          ],
        },
      ],
    },
    {
      name: 'Austrians',
      commander: { name: 'Count Stadion' },
      brigades: [
        {
          name: 'Urban’s Division',
          commander: { name: 'General Urban' },
          units: [
            { name: 'Hess Regiment', ...RIFLES },
            { name: 'Dom Miguel Regiment', ...RIFLES, grade: 'levy' },
            { name: '3rd Jägers', ...RIFLES, arm: 'skirmishers', grade: 'elite' },
            { name: 'Haller Hussars', arm: 'cavalry' },
          ],
        },
        {
          name: '5th Corps',
          commander: { name: 'General Paumgartten' },
          units: [
            { name: 'Archduke Karl Regiment', ...RIFLES },
            { name: 'Genestrello Battery', ...BATTERY },
          ],
        },
      ],
    },
  ],
};
