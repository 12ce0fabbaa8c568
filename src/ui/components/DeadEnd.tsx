import type { JSX } from 'preact';
import { describeFailure, NotFound } from '../../storage/errors';
import type { Loaded } from '../hooks/use-loaded';
import { Screen } from './Screen';

/** Says why a screen cannot be shown, and offers a way out. */
export function DeadEnd({ title, error }: { title: string; error: unknown }): JSX.Element {
  const footer = (
    <a class="button primary" href="#/">
      Go to the first screen
    </a>
  );
  return (
    <Screen title={title} footer={footer}>
      <p class="card">{describeFailure(error)}</p>
    </Screen>
  );
}

interface AwaitProps<T> {
  readonly loaded: Loaded<T>;
  readonly children: (value: T) => JSX.Element;
}

/** A whole screen that waits for its data. */
export function Await<T>({ loaded, children }: AwaitProps<T>): JSX.Element {
  if (loaded.status === 'ready') return children(loaded.value);
  if (loaded.status === 'loading') return <div class="screen loading" aria-busy="true" />;
  const title = loaded.error instanceof NotFound ? 'Not found' : 'This cannot be opened';
  return <DeadEnd title={title} error={loaded.error} />;
}
