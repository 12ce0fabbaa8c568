import { D6, type Die } from '../../dice/die';
import { amount, faces, modifiers, setting } from '../../rules/cells';
import { grid, list } from '../../rules/tables';

const AVERAGE_DIE: Die = { name: 'average', colour: 'white', faces: [2, 3, 3, 4, 4, 5] };
const MODIFIER = { min: -9, max: 9 };
const BY_RESULT = { won: 'Won or drawn', lost: 'Lost' };

export const tables = {
  settings: list('Settings', {
    promotion: setting(
      'Who rolls for promotion',
      { engaged: 'Every engaged unit', held: 'Only those that held their ground' },
      'reading',
    ),
  }),

  dice: list('Dice', {
    initiative: faces('Who goes first', D6, 'default'),
    command: faces('Command', D6, 'default'),
    combat: faces('Fire and melee', AVERAGE_DIE, 'default'),
  }),

  command: grid('Command: the lowest roll for each result', {
    origin: 'default',
    blank: 'never',
    min: 1,
    max: 20,
    columns: { poor: 'Poor', steady: 'Steady', admirable: 'Admirable' },
    rows: {
      dithering: ['Dithering', 2, 3, null],
      dependable: ['Dependable', 1, 2, 6],
      dashing: ['Dashing', 1, 2, 5],
    },
  }),

  hits: grid('Hits, by score', {
    origin: 'default',
    max: 20,
    columns: { s0: '0 or less', s1: '1', s2: '2', s3: '3', s4: '4', s5: '5', s6: '6+' },
    rows: {
      superior: ['Superior', 0, 1, 2, 3, 3, 4, 4],
      standard: ['Standard', 0, 1, 1, 2, 3, 3, 4],
      inferior: ['Inferior', 0, 0, 1, 1, 2, 3, 3],
      artillery: ['Artillery', 0, 0, 1, 1, 2, 3, 3],
    },
  }),

  factors: list('Modifiers', {
    always: modifiers('In fire and melee', 'default', {
      large: ['Large', 1],
      small: ['Small', -1],
      verySmall: ['Very small', -2],
      weakened: ['Weakened by hits', -1],
    }),
    fire: modifiers('In fire', 'default', {
      moved: ['Moved', -1],
      superiorTarget: ['Superior target', -1],
      cover: ['Target in cover or open order', -1],
      battalionGun: ['Battalion gun', 1],
    }),
    melee: modifiers('In melee', 'default', {
      charging: ['Charging', 1],
      flank: ['Against a flank or rear', 2],
      cover: ['Against cover', -1],
      joined: ['Each further unit in the fight', 1],
    }),
  }),

  ranges: list('Range modifiers', {
    canister: amount('Canister', 1, 'default', MODIFIER),
    short: amount('Short range', 0, 'default', MODIFIER),
    long: amount('Long range', -1, 'default', MODIFIER),
  }),

  morale: list('Morale', {
    weakened: amount('Hits that weaken a unit', 3, 'default', { min: 1, max: 20 }),
    retreat: amount('Hits that force a retreat', 4, 'default', { min: 1, max: 20 }),
    doneFor: amount('Hits that leave it Done For', 5, 'default', { min: 1, max: 20 }),
    breakPoint: amount('Units Done For that break an army', 50, 'default', {
      min: 1,
      max: 100,
      suffix: '%',
    }),
  }),

  rally: list('Hits removed by a rally', {
    near: amount('Near the enemy', 0, 'default', { max: 20 }),
    further: amount('Further off', 1, 'default', { max: 20 }),
    far: amount('Far away', 2, 'default', { max: 20 }),
    kept: amount('Hits that never come off', 1, 'default', { max: 20 }),
  }),

  homeRules: list('Home rules', {
    firesOnTurn: amount('Turn on which a captor can fire a gun', 3, 'stated', { min: 1, max: 9 }),
    civiliansRout: amount('Civilians rout on this or less', 1, 'stated', { max: 6 }),
  }),

  roads: grid('Built-up areas: the cost in moves', {
    origin: 'stated',
    blank: 'no rule',
    fractions: true,
    max: 9,
    columns: { infantry: 'Infantry', others: 'Cavalry, artillery' },
    rows: {
      enter: ['Road to garrison', 0.5, 1],
      leave: ['Garrison to road', 0.5, null],
      sally: ['Garrison to open ground: placed within', 0.5, null],
    },
  }),

  promotion: list('Promotion: the lowest d6 that earns it', {
    inferior: amount('Inferior to standard', 5, 'stated', { min: 1, max: 7 }),
    standard: amount('Standard to superior', 6, 'stated', { min: 1, max: 7 }),
  }),

  setbacks: grid('Setbacks: on this d6 or less', {
    origin: 'stated',
    max: 6,
    columns: BY_RESULT,
    rows: {
      retreatedClass: ['Retreated: down a class', 1, 2],
      retreatedSize: ['Retreated: down a size', 1, 2],
      doneForClassGone: ['Done For, class test: gone', 1, 1],
      doneForClass: ['Done For: down a class', 3, 4],
      doneForSizeGone: ['Done For, size test: gone', 0, 1],
      doneForSize: ['Done For: down a size', 3, 4],
    },
  }),

  guns: grid('Guns come back: on this d6 or more', {
    origin: 'stated',
    min: 1,
    max: 7,
    columns: BY_RESULT,
    rows: {
      retreated: ['Battalion gun, retreated', 2, 3],
      doneFor: ['Battalion gun, Done For', 3, 4],
      replacement: ['Battalion gun lost in an earlier battle', 4, 5],
      destroyed: ['Each destroyed gun', 4, 5],
    },
  }),
};
