import { owe, set } from '../../rules/changes';
import { choice, number, type Option } from '../../rules/fields';
import { addUp, factors } from '../../rules/inputs';
import { outOfTurn } from '../../rules/scene';
import { note } from '../../rules/script';
import { counted, sentences } from '../../rules/words';
import { basesLost, coverOf, MOST_HITS, strike, toll } from './combat';
import { generalAfter, generalTick } from './general';
import { basesLeft, FATES, procedure, role, type Thomas, type ThomasUnit } from './kit';

type Range = keyof Thomas['tables']['ranges'];

const RANGES = { musket: 'Musket', rifle: 'Rifle', canister: 'Canister', artillery: 'Shot' };

function rangesOf({ arm, weapon }: ThomasUnit, { ranges }: Thomas['tables']): Option<Range>[] {
  const usable: Range[] = arm === 'artillery' ? ['canister', 'artillery'] : [weapon];
  return usable.map((value) => ({ value, label: RANGES[value], hint: `to ${ranges[value].text}` }));
}

function generalsFire({ settings }: Thomas['tables']): boolean {
  return settings.generalsDie === 'both';
}

export const fire = procedure({
  id: 'fire',
  name: 'Fire',
  verb: 'fires at',
  done: 'Fired',
  once: 'turn',
  primary: true,
  roles: {
    firer: role.unit('Firer', {
      asks: ['arm', 'bases', 'weapon'],
      objection: (unit, { battle }) =>
        unit.morale === 'routing'
          ? `${unit.name} is routing, so it does not fire (app default).`
          : outOfTurn(unit, battle),
    }),
    target: role.enemy('Target', { asks: ['bases', 'hits'] }),
  },

  inputs(situation) {
    const { firer, target, tables, origin } = situation;
    const ranges = rangesOf(firer, tables);
    return {
      range: choice('Range', ranges, {
        ask: true,
        hidden: ranges.length === 1,
        origin: origin('ranges.canister'),
      }),
      cover: coverOf(target, situation),
      ...(generalsFire(tables) && { general: generalTick('General attached', firer, situation) }),
      modifiers: factors('To hit', tables.fire.factors),
    };
  },

  result: ({ tables }) => ({
    hits: number('Hits after saves', 0, { max: MOST_HITS }),
    fate: choice('The firer’s general', FATES, { hidden: !generalsFire(tables) }),
  }),
  measure: { of: 'hits', label: 'Likely hits', better: 'higher' },

  *roll(situation) {
    const { firer, target, input, tables, origin } = situation;
    const reach = `to ${tables.ranges[input.range].text}`;
    yield* note(`${RANGES[input.range]} range`, reach, origin(`ranges.${input.range}`));
    const bases = basesLeft(firer, tables);
    const isBattery = input.range === 'canister' || input.range === 'artillery';
    const rate = isBattery ? input.range : 'perBase';
    const dice = tables.fire[rate] * (isBattery ? 1 : bases);
    const label = isBattery ? 'A battery' : counted(bases, 'base');
    yield* note(label, counted(dice, 'die', 'dice'), origin(`fire.${rate}`));
    const needs = tables.toHit[firer.arm] - (yield* addUp(input.modifiers));
    const toHit = { needs, origin: origin(`toHit.${firer.arm}`) };
    const general = Boolean(input.general);
    return yield* strike(
      { by: firer, on: target, dice, ...toHit, general, cover: input.cover },
      situation,
    );
  },

  apply(situation) {
    const { firer, target, input, tables, origin, result } = situation;
    const general = generalsFire(tables)
      ? generalAfter(firer, Boolean(input.general), result.fate, situation)
      : undefined;
    const changes = [set(target, { hits: target.hits + result.hits }), ...(general?.changes ?? [])];
    if (basesLost(target, result.hits, tables) > 0 && !target.testedForFire) {
      const debt = { reason: 'Lost a base to fire', cause: 'fire', inputs: { cause: 'fire' } };
      changes.push(owe('morale', { unit: target }, debt));
    }
    return {
      instruction: sentences(`${target.name} ${toll(target, result.hits, tables)}.`, general?.said),
      changes,
      origin: origin('losses.hitsPerBase'),
    };
  },
});
