import type { JSX } from 'preact';
import { registry } from '../../../play/registry';
import { Button } from '../../components/Button';
import { Await } from '../../components/DeadEnd';
import { Screen } from '../../components/Screen';
import { useLoaded } from '../../hooks/use-loaded';
import { playSample } from './play-sample';

export function Samples(): JSX.Element {
  const loaded = useLoaded(async () => {
    const manifests = await registry.list();
    return Promise.all(manifests.map(({ id }) => registry.load({ ruleset: id })));
  }, []);
  return (
    <Await loaded={loaded}>
      {(rulesets) => (
        <Screen title="Sample battles" back="/">
          <div class="tiles">
            {rulesets.map(({ manifest, sample }) => (
              <Button key={manifest.id} onClick={() => playSample(manifest.id)}>
                <strong>{sample.name}</strong>{' '}
                <small>
                  {manifest.name} · {manifest.period}
                </small>
              </Button>
            ))}
          </div>
          <p class="hint">
            The built-in samples have historical regiments and commanders. Their sizes and grades
            are the app’s own.
          </p>
        </Screen>
      )}
    </Await>
  );
}
