import { registry } from '../../play/registry';
import { openRules, type Rules } from '../../rules/ruleset';
import { openBattle } from '../../storage/battles';
import { preferredDistances } from '../preferences';
import { useLoaded, type Loaded } from './use-loaded';

export interface NamedRules {
  readonly rules: Rules;
  /** The name of the house rules in force, if any. */
  readonly variant: string | null;
}

/** A ruleset as written or, with `?battle=ID`, as that battle plays it. */
export function useRulesFor(ruleset: string, query: URLSearchParams): Loaded<NamedRules> {
  return useLoaded(async () => {
    const battle = query.get('battle');
    const copy = battle
      ? (await openBattle(battle)).state.rules
      : { ruleset, values: {}, variant: null };
    return {
      rules: openRules(await registry.load(copy), copy.values, preferredDistances()),
      variant: copy.variant,
    };
  }, [ruleset, query.toString()]);
}
