import type { Behaviour } from '../../rules/ruleset';
import type { Crimean } from './kit';

const RUSSIAN_FOOT = { russian: true, weapon: 'musket' } as const;
const BATTERY = { arm: 'footArtillery', weapon: 'guns', figures: 4 } as const;

/** The fight for the Great Redoubt, 20 September 1854. The figure counts are the app's own. */
export const sample: Behaviour<Crimean>['sample'] = {
  name: 'The Alma',
  armies: [
    {
      name: 'British',
      fields: { nation: 'british' },
      commander: { name: 'Lord Raglan' },
      brigades: [
        {
          name: 'Light Division',
          commander: { name: 'Sir George Brown' },
          units: [
            { name: '23rd Fusiliers' },
            { name: '33rd Foot' },
            { name: '2nd Rifle Brigade', figures: 12, skirmishing: true },
          ],
        },
        {
          name: '1st Division',
          commander: { name: 'Duke of Cambridge' },
          units: [
            { name: 'Grenadier Guards', elite: true },
            { name: '93rd Highlanders', elite: true },
            { name: 'A Battery', ...BATTERY },
          ],
        },
      ],
    },
    {
      name: 'Russians',
      fields: { nation: 'russian' },
      commander: { name: 'Prince Menshikov' },
      brigades: [
        {
          name: '16th Division',
          commander: { name: 'General Kvetsinsky' },
          units: [
            { name: 'Kazan Regiment', ...RUSSIAN_FOOT },
            { name: 'Vladimir Regiment', ...RUSSIAN_FOOT },
            { name: 'Great Redoubt Battery', ...BATTERY, russian: true },
          ],
        },
        {
          name: 'Right Wing',
          commander: { name: 'Prince Gorchakov' },
          units: [
            { name: 'Suzdal Regiment', ...RUSSIAN_FOOT },
            { name: '6th Rifle Battalion', russian: true, figures: 12, skirmishing: true },
            { name: 'Kiev Hussars', russian: true, arm: 'cavalry', weapon: 'carbine', figures: 12 },
          ],
        },
      ],
    },
  ],
};
