import { owe, set } from '../../rules/changes';
import { choice, number, type NumberField } from '../../rules/fields';
import { addUp, type Factors, type FactorsInput } from '../../rules/inputs';
import { note, steps, type Script } from '../../rules/script';
import { rowReached } from '../../rules/thresholds';
import { counted, sentences } from '../../rules/words';
import { chargeFactors, receiveFactors } from './charge';
import { isLocked, isStanding, procedure, role, type OxfordScene, type OxfordUnit } from './kit';
import { ASKS, factorsOf, keepRoll, moraleFactor, ROLL_FIELDS, rollOf, rout } from './roll';

/** Each result's loser, and how badly it lost. */
const DEFEATS = {
  defenderBrokenThrough: ['defender', 'brokenThrough'],
  defenderRouts: ['defender', 'routs'],
  defenderBreaksOff: ['defender', 'breaksOff'],
  attackerBreaksOff: ['attacker', 'breaksOff'],
  attackerRouts: ['attacker', 'routs'],
  attackerBrokenThrough: ['attacker', 'brokenThrough'],
} as const;

type Defeat = keyof typeof DEFEATS;

/** The factors of the unit's check, or ticks for them if it took none. A later round has neither. */
function meleeFactors(unit: OxfordUnit, ticks: FactorsInput, scene: OxfordScene): FactorsInput {
  if (!unit.checked) return isLocked(unit, scene) ? factorsOf(unit, [], {}, scene) : ticks;
  const carried = { id: 'check', label: 'Factors of its check', value: unit.checkFactors };
  const known = { check: { times: Number(unit.checkFactors !== 0) } };
  return factorsOf(unit, [{ ...carried, origin: 'default' }], known, scene);
}

function figuresInvolved(unit: OxfordUnit, joined: readonly OxfordUnit[]): NumberField {
  const all = joined.reduce((sum, { figures }) => sum + figures, unit.figures);
  return number(`Figures fighting for ${unit.name}`, all, {
    min: 1,
    max: all,
    ...(joined.length > 0 && { origin: 'default' }),
  });
}

function* valueOf(
  unit: OxfordUnit,
  modifiers: Factors,
  figures: number,
  scene: OxfordScene,
): Script<{ roll: number; value: number }> {
  const roll = yield* rollOf(unit, scene);
  const mf = yield* moraleFactor(roll + (yield* addUp(modifiers)), scene);
  yield* note(`${unit.name}: MF ${mf} × ${counted(figures, 'figure')}`, mf * figures);
  return { roll, value: mf * figures };
}

export const melee = procedure({
  id: 'melee',
  name: 'Melee',
  verb: 'fights',
  done: 'Fought',
  primary: true,
  roles: {
    attacker: role.unit('Attacker', { asks: ['arm', ...ASKS], joinable: true, fits: isStanding }),
    defender: role.enemy('Defender', { asks: ['arm', ...ASKS], joinable: true, fits: isStanding }),
  },

  inputs(situation) {
    const { attacker, defender, joined } = situation;
    return {
      attack: meleeFactors(attacker, chargeFactors(attacker, situation, defender), situation),
      attackers: figuresInvolved(attacker, joined.attacker),
      defence: meleeFactors(defender, receiveFactors(defender, situation, attacker), situation),
      defenders: figuresInvolved(defender, joined.defender),
    };
  },

  result: ({ attacker, defender }) => ({
    outcome: choice(
      'Result',
      {
        defenderBrokenThrough: `${attacker.name} breaks through`,
        defenderRouts: `${defender.name} routs`,
        defenderBreaksOff: `${defender.name} breaks off`,
        continues: 'The melee goes on',
        attackerBreaksOff: `${attacker.name} breaks off`,
        attackerRouts: `${attacker.name} routs`,
        attackerBrokenThrough: `${defender.name} breaks through`,
      },
      { initial: 'continues' },
    ),
    rolled: ROLL_FIELDS.rolled,
    attackerRoll: ROLL_FIELDS.roll,
    defenderRoll: ROLL_FIELDS.roll,
  }),
  measure: { of: 'outcome', label: 'Result', better: 'lower' },

  *roll(situation) {
    const { attacker, defender, input, tables, origin } = situation;
    const [attack, defence] = yield* steps(
      () => valueOf(attacker, input.attack, input.attackers, situation),
      () => valueOf(defender, input.defence, input.defenders, situation),
    );
    const higher = Math.max(attack.value, defence.value);
    const lower = Math.min(attack.value, defence.value);
    const margin = higher > lower ? rowReached(tables.ratios, higher, lower) : undefined;
    yield* note(
      `${higher} against ${lower}`,
      margin ? `at least ${tables.ratios[margin]} to 1` : `under ${tables.ratios.breaksOff} to 1`,
      origin(`ratios.${margin ?? 'breaksOff'}`),
    );
    const loser = attack.value < defence.value ? 'attacker' : 'defender';
    const outcome = (Object.keys(DEFEATS) as Defeat[]).find(
      (each) => DEFEATS[each][0] === loser && DEFEATS[each][1] === margin,
    );
    return {
      outcome: outcome ?? 'continues',
      rolled: true,
      attackerRoll: attack.roll,
      defenderRoll: defence.roll,
    };
  },

  apply(situation) {
    const { attacker, defender, joined, tables, result } = situation;
    const { outcome, rolled } = result;
    const goesOn = outcome === 'continues';
    const engage = (enemy: OxfordUnit) => (unit: OxfordUnit) =>
      set(unit, { checked: false, fighting: goesOn ? enemy.id : '' });
    const changes = [
      keepRoll(attacker, { rolled, roll: result.attackerRoll }),
      keepRoll(defender, { rolled, roll: result.defenderRoll }),
      ...[attacker, ...joined.attacker].map(engage(defender)),
      ...[defender, ...joined.defender].map(engage(attacker)),
    ];
    if (goesOn) {
      const debt = { reason: 'The melee goes on', when: 'next-round', joined } as const;
      changes.push(owe('melee', { attacker, defender }, debt));
      return { instruction: 'The melee goes on into the next bound.', changes, origin: 'default' };
    }
    const [side, margin] = DEFEATS[outcome];
    const [loser, winner] = side === 'attacker' ? [attacker, defender] : [defender, attacker];
    if (margin === 'breaksOff') {
      const instruction = `${loser.name} breaks off, and falls back one move.`;
      return { instruction, changes, origin: 'default' };
    }
    const { said, change } = rout(loser, tables);
    const through = `${winner.name} breaks through, and may advance one move.`;
    return {
      instruction: sentences(said, margin === 'brokenThrough' && through),
      changes: [...changes, change],
      origin: 'default',
    };
  },
});
