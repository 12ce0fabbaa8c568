import { owe, set } from '../../rules/changes';
import { choice } from '../../rules/fields';
import { enemyOf } from '../../rules/scene';
import { note, rollTotal } from '../../rules/script';
import { capitalised } from '../../rules/words';
import { ORDERS, procedure, role } from './kit';
import { engage } from './troops';

const BEST_FIRST = ['admirable', 'steady', 'poor'] as const;

const INSTRUCTIONS: typeof ORDERS = {
  feeble: 'does not move',
  poor: 'may move, but not advance',
  steady: 'moves as usual',
  admirable: 'may make a double move',
};

export const command = procedure({
  id: 'command',
  name: 'Command',
  verb: 'rolls for command',
  done: 'Rolled',
  once: 'turn',
  roles: {
    commander: role.commander('Brigadier', {
      asks: ['rating'],
      fits: ({ brigade, army }) => brigade !== null || army === null,
    }),
  },

  result: () => ({ order: choice('Result', ORDERS, { initial: 'steady' }) }),
  measure: { of: 'order', label: 'Result', better: 'higher' },

  *roll({ commander, tables, origin }) {
    const { rating } = commander;
    const rolled = yield* rollTotal(commander, 'Command', 1, tables.dice.command);
    const reached = BEST_FIRST.find((each) => rolled >= (tables.command[rating][each] ?? Infinity));
    const order = reached ?? 'feeble';
    const label = `${capitalised(rating)}, rolling ${rolled}`;
    yield* note(label, order, origin(`command.${rating}.${reached ?? 'poor'}`));
    return { order };
  },

  apply: ({ commander, result: { order } }) => ({
    instruction: `${ORDERS[order]}: the brigade of ${commander.name} ${INSTRUCTIONS[order]}.`,
    changes: [set(commander, { order })],
    origin: 'default',
  }),
});

export const initiative = procedure({
  id: 'initiative',
  name: 'Who is first',
  verb: 'rolls to go first',
  roles: { side: role.side('Side', { fits: (_, { battle }) => battle.phase.id === 'command' }) },

  result: ({ side, battle: { sides } }) => ({
    first: choice('Goes first', {
      own: side.name,
      tie: 'Tie',
      enemy: sides[enemyOf(side.side)].name,
    }),
  }),
  measure: { of: 'first', label: 'Who goes first', better: 'lower' },

  *roll({ side, battle: { sides }, tables }) {
    const enemy = sides[enemyOf(side.side)];
    const own = yield* rollTotal(side, side.name, 1, tables.dice.initiative);
    const theirs = yield* rollTotal(enemy, enemy.name, 1, tables.dice.initiative);
    if (own === theirs) return { first: 'tie' };
    return { first: own > theirs ? 'own' : 'enemy' };
  },

  apply({ side, battle: { sides }, result: { first } }) {
    if (first === 'tie') {
      const again = owe('initiative', { side }, { reason: 'A tie', when: 'now' });
      return { instruction: 'A tie: roll again.', changes: [again], origin: 'default' };
    }
    const winner = first === 'own' ? side : sides[enemyOf(side.side)];
    return {
      instruction: `First this turn: ${winner.name}.`,
      changes: sides.map((each) => set(each, { first: each.id === winner.id })),
      origin: 'default',
    };
  },
});

export const evade = procedure({
  id: 'evade',
  name: 'Evade',
  verb: 'evades a charge by',
  instant: true,
  roles: {
    unit: role.unit('Evading unit', {
      fits: ({ arm }) => ['cossacks', 'civilians', 'lightInfantry', 'lightCavalry'].includes(arm),
    }),
    charger: role.enemy('Charger'),
  },
  apply: ({ unit, charger }) => ({
    instruction: `Move ${unit.name} away from the charge of ${charger.name}.`,
    changes: [set(unit, { evaded: true, moved: true }), engage(unit), engage(charger)],
  }),
});
