import { openRules } from '../../../src/rules/ruleset';
import { stateOf } from '../../../src/rulesets/clans/kit';
import clans from '../../../src/rulesets/clans/ruleset';
import { kebabCase, oddsAfter, situate } from '../../support/cases';

const { tables } = openRules(clans);

function unitOf({ grade = 'line', highlanders = false, start = 20, lost = 0 }) {
  return { grade, highlanders, figures: start, lost };
}

export default {
  fire(given) {
    const pieces = { firer: { ...unitOf(given), volleys: 1 }, target: { figures: 30 } };
    const inputs = { range: 'short', 'modifiers.free': given.modifier ?? 0 };
    return oddsAfter(situate(clans, 'fire', pieces, inputs), ({ target }) => target.lost);
  },

  state: (given) => ({ [stateOf(unitOf(given), tables)]: '1' }),

  'commander-risk': () =>
    oddsAfter(situate(clans, 'commander-risk', {}), ({ commander }) => kebabCase(commander.fate)),
};
