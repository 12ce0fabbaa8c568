import type { JSX } from 'preact';
import { registry } from '../../../play/registry';
import { openRules } from '../../../rules/ruleset';
import { Choices } from '../../components/controls';
import { Await, DeadEnd } from '../../components/DeadEnd';
import { RulesetSelect } from '../../components/RulesetSelect';
import { useLoaded } from '../../hooks/use-loaded';
import { replace } from '../../navigation';
import { preferredDistances } from '../../preferences';
import type { RouteProps } from '../../router';
import { QuickRoll } from './QuickRoll';

/** Any ruleset's procedures, with no army and no battle: `?rules=ID&do=PROCEDURE`. */
export function Quick({ query }: RouteProps): JSX.Element {
  const loaded = useLoaded(async () => {
    const manifests = await registry.list();
    const ruleset = await registry.load({ ruleset: query.get('rules') ?? manifests[0]?.id ?? '' });
    return { manifests, rules: openRules(ruleset, {}, preferredDistances()) };
  }, [query.get('rules')]);

  return (
    <Await loaded={loaded}>
      {({ manifests, rules }) => {
        const { id } = rules.ruleset.manifest;
        const offered = rules.ruleset.procedures.filter(({ measure }) => measure);
        const procedure = offered.find((each) => each.id === query.get('do')) ?? offered[0];
        if (!procedure)
          return <DeadEnd title="Quick resolve" error="These rules have nothing to roll for." />;
        return (
          <QuickRoll key={`${id}/${procedure.id}`} rules={rules} procedure={procedure}>
            <RulesetSelect
              manifests={manifests}
              value={id}
              onChange={(chosen) => replace(`/quick?rules=${chosen}`)}
            />
            <Choices
              label="Resolve"
              options={offered.map((each) => ({ value: each.id, label: each.name }))}
              value={procedure.id}
              onChange={(chosen) => replace(`/quick?rules=${id}&do=${chosen}`)}
            />
          </QuickRoll>
        );
      }}
    </Await>
  );
}
