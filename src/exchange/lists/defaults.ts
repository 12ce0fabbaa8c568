import type { Fields } from '../../army/values';
import { proposedFields } from '../../rules/armies';
import type { Ruleset } from '../../rules/ruleset';

/** The unit that the editor would suggest to a player who entered just the `given` values. */
export function completedUnit(ruleset: Ruleset, armyFields: Fields, given: Fields): Fields {
  const entered = Object.keys(ruleset.fields.unit.profile).filter((key) => key in given);
  return [null, ...entered].reduce<Fields>(
    (unit, changed) => ({ ...proposedFields(ruleset, armyFields, unit, changed), ...given }),
    given,
  );
}
