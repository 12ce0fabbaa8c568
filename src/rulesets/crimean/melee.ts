import { owe, set, type Change } from '../../rules/changes';
import { choice, number } from '../../rules/fields';
import { addUp, factors, keptOn, NEVER, type Factors, type FactorsInput } from '../../rules/inputs';
import { note, rollTotal, step, steps, type Script } from '../../rules/script';
import { counted } from '../../rules/words';
import { figuresLeft, isArtillery, procedure, role, type Crimean, type CrimeanUnit } from './kit';

const ASKS = ['arm', 'figures', 'skirmishing'] as const;

/** How the attacker and the defender fare, by the winner. */
const FARES = {
  attacker: ['wins', 'loses'],
  tie: ['ties', 'ties'],
  defender: ['loses', 'wins'],
} as const;

function factorsFor(
  unit: CrimeanUnit,
  enemy: CrimeanUnit,
  joined: readonly CrimeanUnit[],
  tables: Crimean['tables'],
): FactorsInput {
  return factors(unit.name, tables.melee.factors, {
    charging: unit.charging,
    elite: unit.elite,
    building: keptOn(unit, 'building'),
    russian: unit.russian,
    artillery: isArtillery(unit) || NEVER,
    disorganised: unit.disorganised,
    caughtByInfantry: unit.skirmishing ? enemy.arm === 'infantry' && !enemy.skirmishing : NEVER,
    caughtByCavalry: unit.skirmishing ? enemy.arm === 'cavalry' : NEVER,
    joined: { times: joined.length },
  });
}

function* score(unit: CrimeanUnit, modifiers: Factors, tables: Crimean['tables']): Script<number> {
  const dice = tables.settings.meleeDice === 'two' ? 2 : 1;
  const rolled = yield* rollTotal(unit, unit.name, dice, tables.melee.die);
  return rolled + (yield* addUp(modifiers, unit.name));
}

function* losses(
  unit: CrimeanUnit,
  fared: 'wins' | 'ties' | 'loses',
  { dice }: Crimean['tables'],
): Script<number> {
  const rolled = yield* rollTotal(
    unit,
    `${unit.name} ${fared}`,
    1,
    fared === 'loses' ? dice.green : dice.red,
  );
  return Math.min(rolled, figuresLeft(unit));
}

function aftermath(unit: CrimeanUnit, lost: number, winningMelee: boolean): Change {
  return set(unit, { lost: unit.lost + lost, winningMelee, charging: false });
}

export const melee = procedure({
  id: 'melee',
  name: 'Melee',
  verb: 'fights',
  done: 'Fought',
  primary: true,
  roles: {
    attacker: role.unit('Attacker', { asks: ASKS, joinable: true }),
    defender: role.enemy('Defender', { asks: ASKS, joinable: true }),
  },

  inputs: ({ attacker, defender, joined, tables }) => ({
    attack: factorsFor(attacker, defender, joined.attacker, tables),
    defence: factorsFor(defender, attacker, joined.defender, tables),
  }),

  result: ({ attacker, defender }) => ({
    winner: choice('Winner', { attacker: attacker.name, tie: 'Tie', defender: defender.name }),
    attackerLosses: number(`${attacker.name} losses`, 0, { max: figuresLeft(attacker) }),
    defenderLosses: number(`${defender.name} losses`, 0, { max: figuresLeft(defender) }),
  }),
  measure: { of: 'winner', label: 'Who wins', better: 'lower' },

  *roll({ attacker, defender, input, tables }) {
    const winner = yield* step(function* () {
      const attack = yield* score(attacker, input.attack, tables);
      const defence = yield* score(defender, input.defence, tables);
      yield* note('Totals', `${attack} to ${defence}`);
      if (attack === defence) return 'tie';
      return attack > defence ? 'attacker' : 'defender';
    });
    if (winner === 'tie') yield* note('A tie', 'a red die each', 'default');
    const [attackerLosses, defenderLosses] = yield* steps(
      () => losses(attacker, FARES[winner][0], tables),
      () => losses(defender, FARES[winner][1], tables),
    );
    return { winner, attackerLosses, defenderLosses };
  },

  apply({ attacker, defender, joined, result: { winner, attackerLosses, defenderLosses } }) {
    const changes = [
      aftermath(attacker, attackerLosses, winner === 'attacker'),
      aftermath(defender, defenderLosses, winner === 'defender'),
      ...joined.attacker.map((unit) => aftermath(unit, 0, winner === 'attacker')),
      ...joined.defender.map((unit) => aftermath(unit, 0, winner === 'defender')),
    ];
    const removals = [
      attackerLosses > 0 && `${counted(attackerLosses, 'figure')} from ${attacker.name}`,
      defenderLosses > 0 && `${counted(defenderLosses, 'figure')} from ${defender.name}`,
    ].filter(Boolean);
    const toll = removals.length > 0 ? `remove ${removals.join(' and ')}` : 'no figures are lost';
    if (winner !== 'tie') {
      return { instruction: `${{ attacker, defender }[winner].name} wins: ${toll}.`, changes };
    }
    changes.push(
      owe(
        'melee',
        { attacker, defender },
        { reason: 'The melee goes on', when: 'next-round', joined },
      ),
    );
    return { instruction: `A tie, and the melee goes on: ${toll}.`, changes, origin: 'default' };
  },
});
