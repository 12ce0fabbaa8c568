import type { JSX } from 'preact';
import { registry } from '../../../play/registry';
import { Await } from '../../components/DeadEnd';
import { LinkRow } from '../../components/LinkRow';
import { Screen } from '../../components/Screen';
import { Sheet } from '../../components/Sheet';
import { useLoaded } from '../../hooks/use-loaded';
import { useRulesFor } from '../../hooks/use-rules';
import { cameFrom } from '../../navigation';
import { stayAwake } from '../../platform/wake-lock';
import type { RouteProps } from '../../router';
import { useEffect } from 'preact/hooks';

export function RulesList(): JSX.Element {
  return (
    <Await loaded={useLoaded(() => registry.list(), [])}>
      {(manifests) => (
        <Screen title="Rules" back="/">
          <div class="rows">
            {manifests.map(({ id, name, period, credit }) => (
              <LinkRow
                key={id}
                to={`/rules/${id}`}
                title={name}
                detail={[period, credit].filter(Boolean).join(' · ')}
              />
            ))}
          </div>
        </Screen>
      )}
    </Await>
  );
}

export function ReferenceSheet({ param, query }: RouteProps): JSX.Element {
  const id = param('ruleset');
  const battle = query.get('battle');
  const search = query.toString() && `?${query}`;
  useEffect(() => (battle ? stayAwake() : undefined), [battle]);
  const footer = (
    <div class="row">
      <a class="button" href={`#/house-rules/change/${id}${search}`}>
        Change these rules
      </a>
      <a class="button" href={`#/print/rules/${id}${search}`}>
        Print
      </a>
    </div>
  );
  return (
    <Await loaded={useRulesFor(id, query)}>
      {({ rules, variant }) => (
        <Screen
          title={rules.ruleset.manifest.name}
          subtitle={variant ?? 'Reference sheet'}
          back={cameFrom(battle ? `/battles/${battle}` : '/rules')}
          footer={footer}
          wide
        >
          <Sheet rules={rules} />
        </Screen>
      )}
    </Await>
  );
}
