import type { Aftermath, CampaignRules } from '../../rules/campaign';
import { choice, flag, number } from '../../rules/fields';
import { roll, type Facts } from './aftermath';
import type { Honours } from './kit';
import { gunsLeftBehind, isBattery, worstOf } from './troops';

const STATUSES = { held: 'Held', retreated: 'Retreated', doneFor: 'Done For', caught: 'Caught' };

const aftermath: Aftermath<Honours, Facts> = {
  facts: (unit) => ({
    engaged: flag('Engaged', false, { hint: 'It fired, charged or fought, or was attacked.' }),
    status: choice('Worst result', STATUSES),
    ...(isBattery(unit) && {
      destroyed: number('Guns destroyed', 0, { max: unit.guns, hint: 'Or left abandoned.' }),
      captured: number('Guns captured', 0, { max: unit.guns }),
    }),
    ...(unit.battalionGun === 'present' && {
      battalionGunCaptured: flag('Battalion gun captured'),
    }),
  }),

  propose(unit, { tables }) {
    const leftBehind = gunsLeftBehind(unit, tables);
    const captured = unit.captor ? leftBehind : 0;
    const destroyed = isBattery(unit) ? unit.destroyed + leftBehind - captured : 0;
    const worst = destroyed > 0 && destroyed >= unit.guns ? 'doneFor' : worstOf(unit, tables);
    return {
      // Hits entered by hand came from a fight that the log did not see.
      engaged: unit.engagements > 0 || unit.hits > 0 || leftBehind + destroyed > 0,
      status: unit.caught ? 'caught' : worst,
      destroyed,
      captured: isBattery(unit) ? captured : 0,
      battalionGunCaptured: !isBattery(unit) && captured > 0,
    };
  },

  amend({ guns }, { status, destroyed, captured, battalionGunCaptured }, changed) {
    if (changed === 'captured') return { destroyed: Math.min(destroyed, guns - captured) };
    if (changed === 'destroyed') {
      const isSilenced = destroyed === guns && status !== 'caught';
      return {
        captured: Math.min(captured, guns - destroyed),
        ...(isSilenced && { status: 'doneFor', engaged: true }),
      };
    }
    if (changed === 'status') {
      return status === 'held' ? { battalionGunCaptured: false } : { engaged: true };
    }
    const mustHaveLeftIt = battalionGunCaptured && status === 'held';
    return mustHaveLeftIt ? { status: 'retreated', engaged: true } : {};
  },

  roll,

  whyUnfit: (unit) => (isBattery(unit) && unit.guns === 0 ? 'Has no guns' : undefined),

  spoils: {
    noun: 'captured gun',
    takenFrom: (unit, facts) =>
      isBattery(unit) ? facts.captured : Number(facts.battalionGunCaptured),
    give(unit, raised) {
      if (!isBattery(unit))
        return unit.battalionGun === 'lost' ? { battalionGun: 'present' } : undefined;
      return unit.guns < Math.max(raised.guns, 1) ? { guns: unit.guns + 1 } : undefined;
    },
  },
};

export const campaign: CampaignRules<Honours> = { aftermath, commanderFate: ({ fate }) => fate };
