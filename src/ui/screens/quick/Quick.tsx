import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rulesCopyOf } from '../../../battle/deploy';
import { openRules } from '../../../rules/ruleset';
import { Choices } from '../../components/controls';
import { Await } from '../../components/DeadEnd';
import { RulesPicker } from '../../components/RulesPicker';
import { Screen } from '../../components/Screen';
import { useRulesetChoice, type RulesetChoice } from '../../hooks/use-ruleset-choice';
import { preferredDistances } from '../../preferences';
import type { RouteProps } from '../../router';
import { QuickRoll } from './QuickRoll';

function Procedures({ ruleset, select }: RulesetChoice): JSX.Element {
  const [copy, setCopy] = useState(() => rulesCopyOf(ruleset));
  const [chosen, setChosen] = useState<string>();
  const rules = useMemo(() => openRules(ruleset, copy.values, preferredDistances()), [copy]);
  const offered = ruleset.procedures.filter(({ measure }) => measure);
  const procedure = offered.find(({ id }) => id === chosen) ?? offered[0];
  if (!procedure) {
    return (
      <Screen title="Quick resolve" back="/">
        {select}
        <p class="empty">These rules have nothing to roll for.</p>
      </Screen>
    );
  }
  const settings = (
    <details>
      <summary>{copy.variant ?? 'House rules and settings'}</summary>
      <div class="stack">
        <RulesPicker ruleset={ruleset} value={copy} onChange={setCopy} />
      </div>
    </details>
  );
  return (
    <QuickRoll
      key={procedure.id}
      rules={rules}
      procedure={procedure}
      settings={ruleset.definition === undefined && settings}
    >
      {select}
      <Choices
        label="Resolve"
        options={offered.map(({ id, name }) => ({ value: id, label: name }))}
        value={procedure.id}
        onChange={setChosen}
      />
    </QuickRoll>
  );
}

/** Any ruleset's procedures, with no army and no battle. */
export function Quick({ query }: RouteProps): JSX.Element {
  return (
    <Await loaded={useRulesetChoice(query.get('rules'))}>
      {(choice) => <Procedures key={choice.ruleset.manifest.id} {...choice} />}
    </Await>
  );
}
