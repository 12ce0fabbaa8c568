import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { registry } from '../../play/registry';
import type { Ruleset } from '../../rules/ruleset';
import { Select } from '../components/controls';
import { prefer, preferences } from '../preferences';
import { useLoaded, type Loaded } from './use-loaded';

export interface RulesetChoice {
  readonly ruleset: Ruleset;
  readonly select: JSX.Element;
}

/** A ruleset that the player picks from a list, starting with `initial` or else the last picked. */
export function useRulesetChoice(initial?: string | null): Loaded<RulesetChoice> {
  const [chosen, setChosen] = useState(initial);
  const choose = (ruleset: string): void => {
    setChosen(ruleset);
    prefer({ ruleset });
  };
  return useLoaded(async () => {
    const listed = await registry.list();
    const usual = listed.find(({ id }) => id === preferences.peek().ruleset) ?? listed[0];
    const ruleset = await registry.load({ ruleset: chosen ?? usual?.id ?? '' });
    const { manifest } = ruleset;
    const manifests = listed.some(({ id }) => id === manifest.id) ? listed : [...listed, manifest];
    return {
      ruleset,
      select: (
        <Select
          label="Rules"
          options={manifests.map(({ id, name }) => ({ value: id, label: name }))}
          value={manifest.id}
          hint={manifest.period}
          onChange={choose}
        />
      ),
    };
  }, [chosen]);
}
