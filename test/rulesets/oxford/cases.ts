import { casualtiesPerFigure } from '../../../src/rulesets/oxford/kit';
import oxford from '../../../src/rulesets/oxford/ruleset';
import { kebabCase, oddsAfter, situate } from '../../support/cases';

function unitOf({ grade = 'regulars', routs = 0, figures = 24, carried = 0, kept } = {}) {
  const roll = typeof kept === 'number' ? { hasRoll: true, roll: kept } : {};
  return { grade, routs, figures, markers: carried, ...roll };
}

function checkOf(procedure, role, given, read) {
  const inputs = { 'factors.free': given.modifier ?? 0 };
  return oddsAfter(situate(oxford, procedure, { [role]: unitOf(given) }, inputs), read);
}

export default {
  fire(given, measure) {
    const { weapon = 'musket', factors = [], targetFigures = 24, modifier = 0 } = given;
    // Horse artillery can be deployed guns, horsemen, both or neither.
    const target = {
      arm: 'horseArtillery',
      figures: targetFigures,
      cover: factors.includes('cover'),
      deployed: factors.includes('unlimbered'),
      openOrder: factors.includes('open-order'),
    };
    const inputs = {
      range: factors.includes('long-range') ? 'long' : 'short',
      'hard.crossing': factors.includes('crossing'),
      'factors.free': modifier,
    };
    const tried = situate(oxford, 'fire', { firer: { ...unitOf(given), weapon }, target }, inputs);
    return oddsAfter(tried, (after, { mf }) =>
      measure === 'mf' ? mf : casualtiesPerFigure(after.target),
    );
  },

  receive: (given) =>
    checkOf('receive', 'unit', given, ({ unit }, { reaction }) =>
      unit.routing ? 'routs' : reaction,
    ),
  charge: (given) => checkOf('charge', 'charger', given, (_after, { reaction }) => reaction),
  rally: (given) =>
    checkOf('rally', 'unit', given, ({ unit }) => (unit.routing ? 'routing' : 'rallies')),

  melee({ a, b }) {
    const inputs = { 'attack.free': a?.modifier ?? 0, 'defence.free': b?.modifier ?? 0 };
    const tried = situate(oxford, 'melee', { attacker: unitOf(a), defender: unitOf(b) }, inputs);
    return oddsAfter(tried, (_after, { outcome }) =>
      kebabCase(outcome).replace('attacker', 'a').replace('defender', 'b'),
    );
  },
};
