import thomas from '../../../src/rulesets/neil-thomas/ruleset';
import { oddsAfter, situate } from '../../support/cases';

function testOf(procedure) {
  return ({ grade = 'average', bases = 4, artillery, general = false, state = 'steady' }) => {
    const unit = { grade, bases, arm: artillery ? 'artillery' : 'infantry', morale: state };
    const tried = situate(thomas, procedure, { unit }, { general });
    return oddsAfter(tried, (after) => after.unit.morale);
  };
}

export default {
  morale: testOf('morale'),
  rally: testOf('rally'),

  fire({ arm = 'infantry', bases = 4, cover = 'open' }) {
    const tried = situate(thomas, 'fire', { firer: { arm, bases }, target: { cover } });
    return oddsAfter(tried, ({ target }) => target.hits);
  },

  melee({ basesA = 4, basesB = 4, general = false }, measure) {
    const pieces = { attacker: { bases: basesA }, defender: { bases: basesB } };
    const tried = situate(thomas, 'melee', pieces, { attackerGeneral: general });
    return oddsAfter(tried, ({ attacker }, { attackerFate }) => {
      if (measure === 'general') return attackerFate;
      return attacker.retreated ? 'a' : 'b';
    });
  },
};
