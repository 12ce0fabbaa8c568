import { D6 } from '../../dice/die';
import { amount, distance, faces, modifiers, setting } from '../../rules/cells';
import { grid, list } from '../../rules/tables';

const PER_DIE = { min: 1, max: 99 };
const SCORE = { min: 1, max: 40 };

export const tables = {
  settings: list('Settings', {
    endCard: setting('End-of-turn card', { off: 'Left out', on: 'In the deck' }, 'reading'),
    highlanders: setting(
      'Highlanders are a grade lower',
      { firing: 'For firing dice only', always: 'For everything' },
      'reading',
    ),
  }),

  states: grid('Losses that bring each state, %', {
    origin: 'default',
    min: 1,
    max: 100,
    columns: { wavering: 'Wavering', broken: 'Broken' },
    rows: {
      veteran: ['Veteran', 30, 60],
      line: ['Line', 20, 50],
      conscript: ['Conscript', 10, 30],
    },
  }),

  actions: list('Actions', {
    perTurn: amount('Actions a unit takes', 2, 'stated', { min: 1, max: 9 }),
    rallied: amount('Figures that a rally gets back', 1, 'default', { max: 99 }),
  }),

  moves: list('Move per action', {
    line: distance('Line', 4, 'in', 'default'),
    column: distance('Column', 6, 'in', 'default'),
    highlanders: distance('Highlanders', 6, 'in', 'default'),
    cavalry: distance('Cavalry', 10, 'in', 'default'),
    limbered: distance('Limbered guns', 4, 'in', 'default'),
    manhandled: distance('Manhandled guns', 2, 'in', 'default'),
    rough: amount('Share of a move in rough ground', 50, 'default', { max: 100, suffix: '%' }),
  }),

  hits: list('Hits', {
    die: faces('Die', D6, 'stated'),
    needs: amount('A hit needs', 4, 'stated', { ...SCORE, suffix: '+' }),
    factors: modifiers('In fire and melee', 'default', {
      wavering: ['Wavering', -1],
      broken: ['Broken', -2],
    }),
  }),

  fireDice: list('Figures per firing die', {
    veteran: amount('Veteran', 4, 'stated', PER_DIE),
    line: amount('Line', 5, 'stated', PER_DIE),
    conscript: amount('Conscript', 6, 'stated', PER_DIE),
  }),

  ranges: list('Ranges', {
    musketsShort: distance('Muskets', 6, 'in', 'default'),
    musketsLong: distance('Muskets, long', 12, 'in', 'default'),
    gunsClose: distance('Guns, close', 6, 'in', 'default'),
    gunsShort: distance('Guns', 18, 'in', 'default'),
    gunsLong: distance('Guns, long', 36, 'in', 'default'),
  }),

  fire: list('Fire', {
    closeDice: amount('More dice for guns at close range', 2, 'default', { max: 20 }),
    longRange: amount('Long range', -1, 'default', { min: -9, max: 9 }),
    factors: modifiers('Fire modifiers', 'default', {
      firstVolley: ['First volley', 1],
      dense: ['Column or enfilade', 1],
      cover: ['Target in cover', -1],
      moved: ['Firer moved', -1],
    }),
  }),

  meleeDice: list('Figures per melee die', {
    veteran: amount('Veteran', 3, 'default', PER_DIE),
    line: amount('Line', 4, 'default', PER_DIE),
    conscript: amount('Conscript', 5, 'default', PER_DIE),
    cavalry: amount('Cavalry of any grade', 2, 'default', PER_DIE),
  }),

  melee: list('Melee', {
    commander: amount('Dice for an attached commander', 1, 'default', { max: 9 }),
    factors: modifiers('Melee modifiers', 'default', {
      charging: ['Charging Highlanders or cavalry', 1],
      flank: ['Against a flank or rear', 1],
      obstacle: ['Against a defended obstacle', -1],
    }),
    fallBack: distance('The loser falls back', 6, 'in', 'default'),
  }),

  risk: list('Commanders at risk', {
    within: distance('Near a unit means within', 3, 'in', 'stated'),
    dice: amount('Dice', 2, 'stated', { min: 1, max: 6 }),
    turnsMissed: amount('Turns missed before a replacement', 1, 'default', { max: 99 }),
  }),

  fates: list('His fate, from this score up', {
    wounded: amount('Wounded, but carries on', 10, 'stated', SCORE),
    woundedOut: amount('Wounded and out of the game', 11, 'stated', SCORE),
    killed: amount('Killed', 12, 'stated', SCORE),
  }),
};
