import { bandsFor } from '../../../src/rulesets/crimean/fire';
import crimean from '../../../src/rulesets/crimean/ruleset';
import { openRules } from '../../../src/rules/ruleset';
import { camelCase, kebabCase, oddsAfter, REFUSED, situate } from '../../support/cases';

const { tables } = openRules(crimean);

function flags(factors = [], names = {}) {
  return Object.fromEntries(factors.map((factor) => [names[factor] ?? camelCase(factor), true]));
}

function fighter({ arm = 'infantry', factors = [] } = {}) {
  const { uphill: _uphill, ...fields } = flags(factors);
  return { figures: 12, arm: arm === 'artillery' ? 'footArtillery' : arm, ...fields };
}

export default {
  fire({ weapon = 'rifle', figures = 24, yards = 0, targetFigures = 24 }) {
    const band = bandsFor(weapon, tables).find(({ upTo }) => yards <= upTo);
    if (!band) return REFUSED;
    const pieces = { firer: { weapon, figures }, target: { figures: targetFigures } };
    return oddsAfter(
      situate(crimean, 'fire', pieces, { band: band.colour }),
      ({ target }) => target.lost,
    );
  },

  morale({ start = 24, lost = 0, factors }) {
    const unit = { figures: start, lost, ...flags(factors, { commander: 'commanderPresent' }) };
    // A unit with no figures left is off the table, but the chart still has an answer for it.
    const tried = { ...situate(crimean, 'morale', { unit }), objections: [] };
    return oddsAfter(tried, (after) => kebabCase(after.unit.reaction));
  },

  melee({ a, b }, measure) {
    const inputs = {
      'attack.uphill': a?.factors?.includes('uphill') ?? false,
      'defence.uphill': b?.factors?.includes('uphill') ?? false,
    };
    const tried = situate(crimean, 'melee', { attacker: fighter(a), defender: fighter(b) }, inputs);
    return oddsAfter(tried, ({ attacker, defender }) => {
      if (measure === 'lossesA') return attacker.lost;
      if (attacker.winningMelee) return 'a';
      return defender.winningMelee ? 'b' : 'tie';
    });
  },
};
