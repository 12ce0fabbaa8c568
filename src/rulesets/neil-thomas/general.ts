import { set, type Change } from '../../rules/changes';
import { choice, flag, type FlagField } from '../../rules/fields';
import { note, rollTotal, step, type Script } from '../../rules/script';
import type { Identity } from '../../rules/scene';
import { rowReached } from '../../rules/thresholds';
import { FATES, generals, procedure, role, type Fate, type ThomasScene } from './kit';

export function generalTick(label: string, unit: Identity, { battle }: ThomasScene): FlagField {
  const general = generals.leaderOf(unit, battle);
  return flag(label, general !== undefined, general && { hint: general.name });
}

export function* rollFate(
  by: Identity,
  { tables, origin }: ThomasScene,
): Script<Exclude<Fate, 'safe'>> {
  return yield* step(function* () {
    const score = yield* rollTotal(by, 'The general’s fate', 1, tables.dice.unit);
    const fate = rowReached(tables.fates, score) ?? 'dead';
    yield* note('The general is', fate, origin(`fates.${fate}`));
    return fate;
  });
}

/** His die hits like the others, and may put him out of the game. */
export function* rollGeneralsDie(
  unit: Identity,
  needs: number,
  scene: ThomasScene,
): Script<{ hits: number; fate: Fate }> {
  const { dice, general } = scene.tables;
  const score = yield* rollTotal(unit, `General with ${unit.name}`, 1, dice.general);
  const hits = Number(score >= needs);
  yield* note('The general’s die', hits > 0 ? 'hits' : 'misses', 'reading');
  return { hits, fate: score <= general.fallsOn ? yield* rollFate(unit, scene) : 'safe' };
}

/** What a combat leaves of the unit's general. Quick resolve has no piece for him. */
export function generalAfter(
  unit: Identity,
  attached: boolean,
  fate: Fate,
  { battle }: ThomasScene,
): { said: string | false; changes: Change[] } {
  const changes = generals.keepTick(unit, attached, battle);
  if (fate === 'safe') return { said: false, changes };
  const general = generals.presumedLeaderOf(unit, battle);
  return {
    said: fallen(general?.name ?? `The general with ${unit.name}`, fate),
    changes: general ? [...changes, set(general, { fate })] : changes,
  };
}

function fallen(name: string, fate: Fate): string {
  return `${name} is ${fate}: take him off.`;
}

const { safe: _safe, ...BAD_FATES } = FATES;

export const generalsFate = procedure({
  id: 'fate',
  name: 'General’s fate',
  verb: 'meets his fate',
  roles: { general: role.commander('General') },
  result: () => ({ fate: choice('Fate', BAD_FATES) }),
  measure: { of: 'fate', label: 'His fate', better: 'higher' },
  *roll(situation) {
    return { fate: yield* rollFate(situation.general, situation) };
  },
  apply: ({ general, result: { fate } }) => ({
    instruction: fallen(general.name, fate),
    changes: [set(general, { fate })],
  }),
});
