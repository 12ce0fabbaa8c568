import type { Behaviour } from '../../rules/ruleset';
import type { Oxford } from './kit';

const BATTERY = { arm: 'footArtillery', figures: 6 } as const;

/** Quatre Bras, 16 June 1815. The grades and figure counts are the app's own. */
export const sample: Behaviour<Oxford>['sample'] = {
  name: 'Quatre Bras',
  armies: [
    {
      name: 'French',
      commander: { name: 'Marshal Ney' },
      brigades: [
        {
          name: '5th Division',
          commander: { name: 'General Bachelu' },
          units: [
            { name: '61st Line' },
            { name: '72nd Line' },
            { name: '108th Line', grade: 'veterans' },
            { name: 'Bachelu’s Battery', ...BATTERY },
          ],
        },
        {
          name: '2nd Cavalry Division',
          commander: { name: 'General Piré' },
          units: [
            { name: '5th Lancers', arm: 'cavalry', grade: 'veterans', figures: 16 },
            { name: '6th Chasseurs', arm: 'cavalry', figures: 16 },
          ],
        },
      ],
    },
    {
      name: 'Allies',
      commander: { name: 'Duke of Wellington' },
      brigades: [
        {
          name: 'Picton’s Division',
          commander: { name: 'Sir Thomas Picton' },
          units: [
            { name: '42nd Highlanders', grade: 'veterans' },
            { name: '28th Foot' },
            {
              name: '95th Rifles',
              grade: 'veterans',
              figures: 12,
              weapon: 'rifle',
              openOrder: true,
            },
            { name: 'Rogers’s Battery', ...BATTERY },
          ],
        },
        {
          name: 'Bijlandt’s Brigade',
          commander: { name: 'General Bijlandt' },
          units: [
            { name: '7th Belgian Line', grade: 'raw' },
            { name: '5th Dutch Militia', grade: 'levy' },
          ],
        },
      ],
    },
  ],
};
