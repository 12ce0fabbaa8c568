import { armyFromSample } from '../../../rules/armies';
import type { Ruleset } from '../../../rules/ruleset';
import { describeFields } from '../../describe-fields';

/** A typed list in the ruleset's own words: one unit in full, and one by name alone. */
export function exampleFor(ruleset: Ruleset): string {
  const [brigade] = armyFromSample(ruleset, ruleset.sample.armies[0]).brigades;
  const [first, second] = brigade?.units ?? [];
  const details =
    first &&
    describeFields(ruleset.fields.unit.profile, first.fields).replaceAll(' ·', ',').toLowerCase();
  const lines = [
    `${brigade?.name ?? '1st Brigade'}:`,
    first && [first.name, details].filter(Boolean).join(', '),
    second?.name,
  ];
  return lines.filter(Boolean).join('\n- ');
}
