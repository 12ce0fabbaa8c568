import { owe } from '../../rules/changes';
import type { Badge, CommanderRules, UnitRules, Verdict } from '../../rules/ruleset';
import { capitalised, counted } from '../../rules/words';
import {
  basesLeft,
  FATES,
  generals,
  hasFallen,
  isOut,
  type Thomas,
  type ThomasScene,
  type ThomasUnit,
} from './kit';

function badgesOf(unit: ThomasUnit, { tables, battle }: ThomasScene): Badge[] {
  if (unit.morale === 'removed') return [{ text: 'Removed', tone: 'danger' }];
  if (isOut(unit, tables)) return [{ text: 'Destroyed', tone: 'danger' }];
  const spareHits = unit.hits % tables.losses.hitsPerBase;
  const badges: (Badge | false)[] = [
    unit.morale === 'routing' && { text: 'Routing', tone: 'danger' },
    unit.morale === 'staggered' && { text: 'Staggered', tone: 'warning' },
    unit.retreated && { text: 'Retreated', tone: 'warning' },
    spareHits > 0 && { text: counted(spareHits, 'hit'), tone: 'plain' },
    unit.cover !== 'open' && { text: 'In cover', tone: 'plain' },
  ];
  return [...badges.flatMap((badge) => badge || []), ...generals.badges(unit, battle)];
}

export const units: UnitRules<Thomas> = {
  strengthNoun: 'bases',
  sizeField: 'bases',
  strength: (unit, tables) => ({
    left: isOut(unit, tables) ? 0 : basesLeft(unit, tables),
    full: unit.bases,
  }),
  isOut,

  describe(unit, scene) {
    const weapon = unit.arm === 'artillery' ? '' : ` · ${unit.weapon}`;
    const summary = `${capitalised(unit.grade)} ${unit.arm}${weapon}`;
    return { summary, badges: badgesOf(unit, scene) };
  },

  react(before, after, { battle, tables }) {
    if (isOut(before, tables) || !isOut(after, tables)) return [];
    const reason = `${after.name} is lost (app default)`;
    return battle.commanders
      .filter((general) => general.attachedTo === after.id && !hasFallen(general))
      .map((general) => owe('fate', { general }, { reason, when: 'now' }));
  },

  propose: ({ arm }, changed) => (changed === 'arm' ? { bases: arm === 'artillery' ? 1 : 4 } : {}),
};

export const commanders: CommanderRules<Thomas> = {
  isOut: hasFallen,
  describe: (general, { battle }) => ({
    summary: 'General',
    badges: hasFallen(general)
      ? [{ text: FATES[general.fate], tone: 'danger' }]
      : generals.badges(general, battle),
  }),
};

export function verdicts({ battle, tables, origin }: ThomasScene): Verdict[] {
  return battle.sides.flatMap(({ side, name }) => {
    const army = battle.units.filter((unit) => unit.side === side);
    const left = army.filter((unit) => !isOut(unit, tables)).length;
    if (army.length === 0 || left * 100 > army.length * tables.losses.beatenAt) return [];
    const reason = `${name}: down to ${left} of ${counted(army.length, 'unit')}.`;
    return { beaten: side, reason, origin: origin('losses.beatenAt') };
  });
}
