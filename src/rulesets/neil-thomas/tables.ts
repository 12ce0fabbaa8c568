import { D6 } from '../../dice/die';
import { amount, distance, faces, modifiers, setting } from '../../rules/cells';
import { grid, list } from '../../rules/tables';

const SCORE = { min: 1, max: 20, suffix: '+' };
const DICE = { max: 6 };

export const tables = {
  settings: list('Settings', {
    morale: setting(
      'Morale',
      { amended: 'Nate’s: stagger, then rout', book: 'The book’s: lose a base' },
      'stated',
    ),
    seven: setting(
      'Needing 7 with no general',
      { removed: 'The unit is removed', failure: 'An ordinary failure' },
      'reading',
    ),
    rally: setting('A rally', { step: 'Improves one step', full: 'Goes to steady' }, 'reading'),
    generalsDie: setting('The general’s die', { melee: 'Melee only', both: 'Fire too' }, 'reading'),
  }),

  dice: list('Dice', {
    unit: faces('Units’ die', D6, 'stated'),
    general: faces('General’s die', { ...D6, name: 'blue', colour: 'blue' }, 'stated'),
  }),

  losses: list('Losses', {
    hitsPerBase: amount('Hits that remove a base', 4, 'default', { min: 1, max: 20 }),
    beatenAt: amount('Units left in a beaten army', 25, 'default', { max: 99, suffix: '%' }),
  }),

  moves: list('Moves', {
    infantry: distance('Infantry', 8, 'cm', 'default'),
    skirmishers: distance('Skirmishers', 12, 'cm', 'default'),
    cavalry: distance('Cavalry', 20, 'cm', 'default'),
    artillery: distance('Artillery', 8, 'cm', 'default'),
    general: distance('General', 30, 'cm', 'stated'),
  }),

  ranges: list('Ranges', {
    musket: distance('Musket', 8, 'cm', 'default'),
    rifle: distance('Rifle', 16, 'cm', 'default'),
    canister: distance('Canister', 12, 'cm', 'default'),
    artillery: distance('Artillery', 48, 'cm', 'default'),
  }),

  fire: list('Fire dice', {
    perBase: amount('Each base', 1, 'default', DICE),
    artillery: amount('A battery', 2, 'default', { max: 20 }),
    canister: amount('A battery at canister range', 4, 'default', { max: 20 }),
    factors: modifiers('Fire modifiers', 'default', {}),
  }),

  toHit: list('Fire hits on', {
    infantry: amount('Formed infantry', 4, 'default', SCORE),
    artillery: amount('Artillery', 4, 'default', SCORE),
    skirmishers: amount('Skirmishers', 5, 'default', SCORE),
    cavalry: amount('Cavalry', 5, 'default', SCORE),
  }),

  saves: list('Saves', {
    woods: amount('In woods', 5, 'default', SCORE),
    town: amount('In a town or earthwork', 4, 'default', SCORE),
  }),

  melee: list('Melee', {
    toHit: amount('Hits on', 4, 'default', SCORE),
    perBase: amount('Dice per base', 1, 'default', DICE),
    ridingDown: amount('Dice per base, cavalry against skirmishers or guns', 2, 'default', DICE),
    flank: amount('More dice per base against a flank or rear', 1, 'default', DICE),
    factors: modifiers('Melee modifiers', 'default', {}),
  }),

  morale: grid('Score needed, by bases left', {
    origin: 'stated',
    blank: 'impossible',
    min: 1,
    max: 20,
    columns: { four: '4 bases', three: '3 bases', two: '2 bases', one: '1 base' },
    rows: {
      elite: ['Elite', 2, 3, 4, 5],
      average: ['Average', 3, 4, 5, 6],
      levy: ['Levy', 4, 5, 6, 7],
      rabble: ['Rabble', 5, 6, 7, null],
    },
  }),

  bookMorale: list('Score needed with the book’s morale', {
    elite: amount('Elite', 3, 'default', SCORE),
    average: amount('Average', 4, 'default', SCORE),
    levy: amount('Levy', 5, 'default', SCORE),
    rabble: amount('Rabble', 6, 'default', SCORE),
  }),

  test: list('Added to a test', {
    general: amount('General attached', 1, 'stated', { max: 9 }),
    factors: modifiers('Other morale modifiers', 'default', {}),
  }),

  general: list('The general’s die', {
    fallsOn: amount('He is out of the game on this or less', 1, 'stated', { max: 20 }),
  }),

  fates: list('His fate, from this score up', {
    dead: amount('Dead', 1, 'stated', { min: 1, max: 20 }),
    wounded: amount('Wounded', 3, 'stated', { min: 1, max: 20 }),
    captured: amount('Captured', 5, 'stated', { min: 1, max: 20 }),
  }),
};
