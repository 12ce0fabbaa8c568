import type { Behaviour } from '../../rules/ruleset';
import type { Honours } from './kit';

const LINE = { battalionGun: 'present' } as const;

/** A corner of the field on 1 October 1756. The classes, sizes and ratings are the app's own. */
export const sample: Behaviour<Honours>['sample'] = {
  name: 'Lobositz',
  armies: [
    {
      name: 'Prussians',
      commander: { name: 'Frederick II', rating: 'dashing' },
      brigades: [
        {
          name: 'Left Wing',
          commander: { name: 'Duke of Bevern', rating: 'dashing' },
          units: [
            { name: 'Itzenplitz Regiment', ...LINE },
            { name: 'Manteuffel Regiment', ...LINE },
            { name: 'Kleist Grenadiers', ...LINE, class: 'superior' },
            { name: 'Homolka Battery', arm: 'artillery' },
          ],
        },
        {
          name: 'Cavalry',
          commander: { name: 'Marshal Gessler' },
          units: [
            { name: 'Garde du Corps', arm: 'cavalry', class: 'superior', size: 'small' },
            { name: 'Bayreuth Dragoons', arm: 'cavalry', size: 'large' },
            { name: 'Székely Hussars', arm: 'lightCavalry', size: 'small' },
          ],
        },
      ],
    },
    {
      name: 'Austrians',
      commander: { name: 'Marshal Browne' },
      brigades: [
        {
          name: 'Right Wing',
          commander: { name: 'Colonel Lacy', rating: 'dashing' },
          units: [
            { name: 'Browne Regiment', ...LINE, size: 'large' },
            { name: 'Colloredo Regiment', ...LINE },
            { name: 'Karlstadt Croats', arm: 'lightInfantry', size: 'small' },
            { name: 'Lobositz Battery', arm: 'artillery' },
          ],
        },
        {
          name: 'Cavalry',
          commander: { name: 'General Radicati' },
          units: [
            { name: 'Cordova Cuirassiers', arm: 'cavalry', class: 'superior' },
            { name: 'Erzherzog Joseph Dragoons', arm: 'cavalry' },
            { name: 'Baranyay Hussars', arm: 'lightCavalry', class: 'inferior' },
          ],
        },
      ],
    },
  ],
};
