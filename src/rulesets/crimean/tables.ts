import { D6 } from '../../dice/die';
import { amount, faces, modifiers, setting } from '../../rules/cells';
import { grid, list } from '../../rules/tables';

export const tables = {
  settings: list('Settings', {
    fire: setting('Fire', { together: 'Simultaneous', inTurn: 'Sides take turns' }, 'default'),
    checks: setting(
      'Morale checks',
      { onEvents: 'On new losses or events', everyTurn: 'Every turn' },
      'reading',
    ),
    meleeDice: setting('Melee dice', { one: 'One die each', two: 'Two dice each' }, 'reading'),
  }),

  moves: grid('Moves, in mm', {
    origin: 'stated',
    blank: 'no',
    columns: {
      normal: 'Normal',
      charge: 'Charge',
      skirmish: 'Skirmish',
      rough: 'River, hill, obstacle',
    },
    rows: {
      infantry: ['Infantry', 100, 150, 120, 50],
      cavalry: ['Cavalry', 200, 240, 200, 100],
      horseArtillery: ['Horse artillery', 200, 200, null, 75],
      footArtillery: ['Foot artillery', 150, 150, null, 50],
    },
  }),

  dice: list('Casualty dice', {
    green: faces('Green', { name: 'green', colour: 'green', faces: [0, 1, 1, 2, 2, 3] }, 'stated'),
    orange: faces(
      'Orange',
      { name: 'orange', colour: 'orange', faces: [0, 0, 0, 1, 1, 2] },
      'stated',
    ),
    red: faces('Red', { name: 'red', colour: 'red', faces: [0, 0, 0, 0, 1, 2] }, 'stated'),
  }),

  fire: list('Dice to roll', {
    figuresPerDie: amount('Figures per die', 4, 'stated', { min: 1, max: 99 }),
    dicePerBattery: amount('Dice per battery', 1, 'stated', { min: 1, max: 20 }),
  }),

  ranges: grid('Range, up to so many yards', {
    origin: 'reading',
    blank: 'never',
    min: 1,
    columns: { green: 'Green', orange: 'Orange', red: 'Red' },
    rows: {
      rifle: ['Rifle', 100, 200, 300],
      musket: ['Musket', null, 100, 200],
      carbine: ['Carbine', null, 100, 200],
      guns: ['Guns', 333, 667, 1000],
    },
  }),

  morale: list('Morale points', {
    factors: modifiers('Morale factors', 'stated', {
      hardCover: ['In hard cover', -10, 'reading'],
      commanderPresent: ['Army commander present', -10, 'reading'],
      winningMelee: ['Winning a melee', -10, 'reading'],
      generalKilled: ['General killed', 10],
      artilleryFire: ['Under effective artillery fire', 10],
      flankRouted: ['Unit on its flank routed', 10],
    }),
  }),

  reactions: list('Points that bring each result', {
    halt: amount('Halts for one move, if advancing', 10, 'stated'),
    pullBack: amount('Pulls back half a move', 20, 'stated'),
    retire: amount('Retires a full move', 30, 'stated'),
    retreat: amount('Retreats, back to the enemy; disorganised', 40, 'stated'),
    rout: amount('Routs; disorganised', 50, 'stated'),
  }),

  melee: list('Melee', {
    die: faces('Melee die', D6, 'reading'),
    factors: modifiers('Melee factors', 'stated', {
      uphill: ['Uphill', 1],
      charging: ['Charging', 1],
      elite: ['Elite', 1],
      building: ['Defending a building', 1],
      russian: ['Russian', 1, 'reading'],
      artillery: ['Artillery', -1],
      disorganised: ['Disorganised', -1],
      caughtByInfantry: ['Skirmishers caught by formed infantry', -1],
      caughtByCavalry: ['Skirmishers caught by cavalry', -2],
      joined: ['Each further unit in the fight', 1, 'default'],
    }),
  }),
};
