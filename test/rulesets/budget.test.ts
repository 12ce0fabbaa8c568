import { expect, test } from 'vitest';
import { measureOdds } from '../../src/battle/attempt';
import clans from '../../src/rulesets/clans/ruleset';
import thomas from '../../src/rulesets/neil-thomas/ruleset';
import oxford from '../../src/rulesets/oxford/ruleset';
import { situate } from '../support/cases';

const GENERALS = { attackerGeneral: true, defenderGeneral: true };
const VETERANS = { grade: 'veteran', figures: 48 };

test.each([
  ['Neil Thomas, two generals', 1000, thomas, {}, GENERALS],
  [
    'Neil Thomas, two generals, cavalry on the flank of skirmishers in woods',
    4000,
    thomas,
    {
      attacker: { arm: 'cavalry', cover: 'woods' },
      defender: { arm: 'skirmishers', cover: 'woods' },
    },
    { ...GENERALS, flank: true },
  ],
  [
    'Oxford, guards against levy',
    600,
    oxford,
    { attacker: { grade: 'guards' }, defender: { grade: 'levy' } },
    {},
  ],
  [
    'Clans, 48 veterans a side',
    400,
    clans,
    { attacker: VETERANS, defender: VETERANS },
    { attackerLed: true, defenderLed: true },
  ],
])(
  'a heavy melee (%s) has its odds within %i branches',
  (_name, budget, ruleset, pieces, inputs) => {
    expect(measureOdds(situate(ruleset, 'melee', pieces, inputs), budget)).not.toBeNull();
  },
);
