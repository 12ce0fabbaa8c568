import { owe, set } from '../../rules/changes';
import { choice, flag, number } from '../../rules/fields';
import { addUp, factors, type Factors } from '../../rules/inputs';
import { combinedOrigin } from '../../rules/origin';
import { outOfTurn } from '../../rules/scene';
import { note, steps, type Script } from '../../rules/script';
import { alongside, counted, sentences } from '../../rules/words';
import { coverOf, MOST_HITS, strike, toll, type Blows, type Struck } from './combat';
import { generalAfter, generalTick, rollFate } from './general';
import {
  basesLeft,
  FATES,
  procedure,
  role,
  type Fate,
  type ThomasScene,
  type ThomasUnit,
} from './kit';
import { isShaken } from './morale';

const ASKS = ['arm', 'bases'] as const;
const SIDES = ['attacker', 'defender'] as const;

interface Fighter extends Pick<Blows, 'by' | 'on' | 'general' | 'cover'> {
  readonly joined: readonly ThomasUnit[];
  readonly flank: boolean;
  readonly modifiers: Factors;
}

function whyNoCharge(unit: ThomasUnit): string | undefined {
  if (!isShaken(unit)) return undefined;
  return `${unit.name} is ${unit.morale}, so it cannot move closer to the enemy.`;
}

function* fight(fighter: Fighter, scene: ThomasScene): Script<Struck> {
  const { by, on, joined, flank, modifiers } = fighter;
  const { tables, origin } = scene;
  const isSoft = on.arm === 'skirmishers' || on.arm === 'artillery';
  let dice = 0;
  for (const unit of [by, ...joined]) {
    const rate = unit.arm === 'cavalry' && isSoft ? 'ridingDown' : 'perBase';
    const perBase = tables.melee[rate] + (flank ? tables.melee.flank : 0);
    const bases = basesLeft(unit, tables);
    yield* note(
      `${unit.name}: ${counted(bases, 'base')} × ${perBase}`,
      counted(bases * perBase, 'die', 'dice'),
      combinedOrigin(origin(`melee.${rate}`), flank ? origin('melee.flank') : 'stated'),
    );
    dice += bases * perBase;
  }
  const needs = tables.melee.toHit - (yield* addUp(modifiers, by.name));
  return yield* strike({ ...fighter, dice, needs, origin: origin('melee.toHit') }, scene);
}

/** A general whom his own die spared still goes down with his unit. */
function* fateOf(fighter: Fighter, fate: Fate, taken: number, scene: ThomasScene): Script<Fate> {
  const { by, general } = fighter;
  if (!general || fate !== 'safe' || basesLeft(by, scene.tables, taken) > 0) return fate;
  yield* note(`${by.name} is destroyed`, 'roll its general’s fate', 'default');
  return yield* rollFate(by, scene);
}

export const melee = procedure({
  id: 'melee',
  name: 'Melee',
  verb: 'fights',
  done: 'Fought',
  primary: true,
  roles: {
    attacker: role.unit('Attacker', { asks: ASKS, joinable: true, objection: whyNoCharge }),
    defender: role.enemy('Defender', { asks: ASKS, joinable: true }),
  },

  inputs(situation) {
    const { attacker, defender, tables, origin } = situation;
    return {
      flank: flag('Against a flank or rear', false, { origin: origin('melee.flank') }),
      attackerGeneral: generalTick(`General with ${attacker.name}`, attacker, situation),
      defenderGeneral: generalTick(`General with ${defender.name}`, defender, situation),
      defenderCover: coverOf(defender, situation),
      attackerCover: coverOf(attacker, situation),
      attack: factors(`${attacker.name}, to hit`, tables.melee.factors),
      defence: factors(`${defender.name}, to hit`, tables.melee.factors),
    };
  },

  result: ({ attacker, defender }) => ({
    retreats: choice('Who retreats', { defender: defender.name, attacker: attacker.name }),
    attackerHits: number(`Hits on ${attacker.name}`, 0, { max: MOST_HITS }),
    defenderHits: number(`Hits on ${defender.name}`, 0, { max: MOST_HITS }),
    attackerFate: choice(`General with ${attacker.name}`, FATES),
    defenderFate: choice(`General with ${defender.name}`, FATES),
  }),
  measure: { of: 'retreats', label: 'Who retreats', better: 'lower' },

  *roll(situation) {
    const { attacker, defender, joined, input } = situation;
    const attack: Fighter = {
      by: attacker,
      on: defender,
      joined: joined.attacker,
      flank: input.flank,
      general: input.attackerGeneral,
      cover: input.defenderCover,
      modifiers: input.attack,
    };
    const defence: Fighter = {
      by: defender,
      on: attacker,
      joined: joined.defender,
      flank: false,
      general: input.defenderGeneral,
      cover: input.attackerCover,
      modifiers: input.defence,
    };
    const [dealt, taken] = yield* steps(
      () => fight(attack, situation),
      () => fight(defence, situation),
    );
    if (dealt.hits === taken.hits) yield* note('A tie', 'the attacker retreats', 'default');
    return {
      retreats: dealt.hits > taken.hits ? 'defender' : 'attacker',
      attackerHits: taken.hits,
      defenderHits: dealt.hits,
      attackerFate: yield* fateOf(attack, dealt.fate, taken.hits, situation),
      defenderFate: yield* fateOf(defence, taken.fate, dealt.hits, situation),
    };
  },

  apply(situation) {
    const { input, joined, tables, result } = situation;
    const loserFirst = result.retreats === 'attacker' ? SIDES : SIDES.toReversed();
    const parts = loserFirst.map((side) => {
      const [unit, hits] = [situation[side], result[`${side}Hits`]];
      const general = generalAfter(unit, input[`${side}General`], result[`${side}Fate`], situation);
      const retreated = side === result.retreats;
      const changes = [set(unit, { hits: unit.hits + hits, retreated }), ...general.changes];
      changes.push(...joined[side].map((other) => set(other, { retreated })));
      const testers = retreated ? [unit, ...joined[side]] : [];
      for (const tester of testers.filter(({ testedForMelee }) => !testedForMelee)) {
        const debt = { reason: 'Retreated from a melee', cause: 'melee' };
        changes.push(owe('morale', { unit: tester }, { ...debt, inputs: { cause: 'melee' } }));
      }
      const moves = retreated && basesLeft(unit, tables, hits) > 0;
      const retreat = moves ? `, then retreats ${tables.moves[unit.arm].text}` : '';
      const said = sentences(
        `${unit.name} ${toll(unit, hits, tables)}${retreat}.`,
        retreated && alongside(joined[side], 'retreat'),
        general.said,
      );
      return { said, changes };
    });
    return {
      instruction: sentences(...parts.map(({ said }) => said)),
      changes: parts.flatMap(({ changes }) => changes),
      origin: 'default',
    };
  },
});

export const charge = procedure({
  id: 'charge',
  name: 'Charge',
  verb: 'charges',
  done: 'Charged',
  once: 'turn',
  instant: true,
  roles: {
    attacker: role.unit('Charger', {
      objection: (unit, { battle }) => whyNoCharge(unit) ?? outOfTurn(unit, battle),
    }),
    defender: role.enemy('Target'),
  },
  apply: ({ attacker, defender }) => ({
    instruction: `Move ${attacker.name} into contact with ${defender.name}.`,
    changes: [owe('melee', { attacker, defender }, { reason: 'A charge', joinsIn: true })],
  }),
});
