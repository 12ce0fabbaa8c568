import { choice, flag, number } from '../../rules/fields';
import { kitFor, NO_FIELDS, type ShapeOf } from '../../rules/kit';
import type { Unit } from '../../rules/scene';
import { tables } from './tables';

export const REACTIONS = {
  steady: 'Steady',
  halt: 'Halts',
  pullBack: 'Pulls back',
  retire: 'Retires',
  retreat: 'Retreats',
  rout: 'Routs',
};

export const unitProfile = {
  arm: choice(
    'Type',
    {
      infantry: { label: 'Infantry', synonyms: ['inf', 'foot', 'line', 'line infantry'] },
      cavalry: { label: 'Cavalry', synonyms: ['cav', 'horse', 'light cavalry', 'heavy cavalry'] },
      horseArtillery: {
        label: 'Horse artillery',
        synonyms: ['horse art', 'horse arty', 'horse battery', 'rha'],
      },
      footArtillery: {
        label: 'Foot artillery',
        synonyms: [
          'artillery',
          'art',
          'arty',
          'foot art',
          'foot arty',
          'battery',
          'field artillery',
        ],
      },
    },
    { synonyms: ['arm', 'troop type', 'unit type', 'branch'] },
  ),
  figures: number('Figures', 24, {
    min: 1,
    synonyms: ['figs', 'strength', 'size', 'models', 'crew'],
  }),
  weapon: choice(
    'Weapon',
    {
      rifle: { label: 'Rifle', synonyms: ['minie', 'minie rifle', 'rifled musket'] },
      musket: { label: 'Musket', synonyms: ['smoothbore'] },
      carbine: 'Carbine',
      guns: { label: 'Guns', synonyms: ['gun', 'cannon'] },
      none: { label: 'None', synonyms: ['sabre', 'sword', 'lance'] },
    },
    { synonyms: ['weapons', 'armament', 'armed with'] },
  ),
  elite: flag('Elite'),
  russian: flag('Russian'),
  skirmishing: flag('Skirmishing', false, { synonyms: ['skirmishers', 'skirmish'] }),
};

const declarations = {
  army: {
    nation: choice('Nation', {
      british: 'British',
      french: 'French',
      ottoman: 'Ottoman',
      sardinian: 'Sardinian',
      russian: 'Russian',
    }),
  },
  unit: {
    profile: unitProfile,
    state: {
      lost: number('Figures lost', 0, { maxField: 'figures', tally: true }),
      reaction: choice('Last morale result', REACTIONS),
      checkedOnTurn: number('Turn of that check', 0, { hidden: true, max: 99_999 }),
      disorganised: flag('Disorganised'),
      hardCover: flag('In hard cover'),
      building: flag('Defending a building'),
      commanderPresent: flag('Army commander present'),
      generalKilled: flag('General killed'),
      charging: flag('Charging', false, { lasts: 'turn' }),
      winningMelee: flag('Winning a melee', false, { lasts: 'turn' }),
      artilleryFire: flag('Under effective artillery fire', false, { lasts: 'turn' }),
      flankRouted: flag('Unit on its flank routed', false, { lasts: 'turn' }),
    },
  },
  commander: { profile: {}, state: { killed: flag('Killed') } },
  side: NO_FIELDS,
  tables,
};

export type Crimean = ShapeOf<typeof declarations>;
export type CrimeanUnit = Unit<Crimean>;

export const { role, procedure, ruleset } = kitFor(declarations);

export function figuresLeft({ figures, lost }: CrimeanUnit): number {
  return Math.max(0, figures - lost);
}

export function isArtillery({ arm }: Crimean['unit']): boolean {
  return arm === 'horseArtillery' || arm === 'footArtillery';
}

export function isOut(unit: CrimeanUnit): boolean {
  return unit.reaction === 'rout' || figuresLeft(unit) === 0;
}
