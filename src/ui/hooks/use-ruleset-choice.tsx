import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { registry } from '../../play/registry';
import type { Ruleset } from '../../rules/ruleset';
import { RulesetSelect } from '../components/RulesetSelect';
import { useLoaded, type Loaded } from './use-loaded';

export interface RulesetChoice {
  readonly ruleset: Ruleset;
  readonly select: JSX.Element;
}

/** A ruleset that the player picks from a list, starting with `initial` or else the first. */
export function useRulesetChoice(initial?: string | null): Loaded<RulesetChoice> {
  const [chosen, setChosen] = useState(initial);
  return useLoaded(async () => {
    const listed = await registry.list();
    const ruleset = await registry.load({ ruleset: chosen ?? listed[0]?.id ?? '' });
    const { manifest } = ruleset;
    const manifests = listed.some(({ id }) => id === manifest.id) ? listed : [...listed, manifest];
    return {
      ruleset,
      select: <RulesetSelect manifests={manifests} value={manifest.id} onChange={setChosen} />,
    };
  }, [chosen]);
}
