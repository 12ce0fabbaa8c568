import type { JSX } from 'preact';
import { BUILT_IN_MANIFESTS } from '../../../../rulesets/registry';
import { LinkRow } from '../../../components/LinkRow';
import { Screen } from '../../../components/Screen';

export function ChooseRuleset(): JSX.Element {
  return (
    <Screen title="Change a ruleset" back="/house-rules">
      <p class="hint">Your changes are kept as a variant. The original stays as it is.</p>
      <div class="rows">
        {BUILT_IN_MANIFESTS.map(({ id, name, period }) => (
          <LinkRow key={id} to={`/house-rules/change/${id}`} title={name} detail={period} />
        ))}
      </div>
    </Screen>
  );
}
