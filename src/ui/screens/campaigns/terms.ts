import { USUAL_TERMS } from '../../../campaign/muster';
import { number, type FieldSet } from '../../../rules/fields';
import type { Ruleset } from '../../../rules/ruleset';

/** What the players agree for a whole campaign, where the ruleset is silent. */
export function termFields({ campaign }: Ruleset): FieldSet {
  return {
    ...(!campaign?.aftermath && {
      recovery: number('Losses that recover, %', USUAL_TERMS.recovery, {
        max: 100,
        origin: 'default',
        hint: 'The rest carry over to the next battle.',
      }),
    }),
    convalescence: number('Battles a wounded commander misses', USUAL_TERMS.convalescence, {
      max: 9,
      origin: 'default',
    }),
  };
}
