import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { whenOutdated } from '../../storage/database';
import { whenEditsWait, type WaitingEdits } from '../../storage/write-queue';
import { applyUpdate } from '../platform/offline';
import { Button } from './Button';
import { Screen } from './Screen';

const isOutdated = signal(false);
const waitingEdits = signal<WaitingEdits | undefined>(undefined);

whenOutdated(() => (isOutdated.value = true));
whenEditsWait((waiting) => (waitingEdits.value = waiting));

function ReloadNeeded(): JSX.Element {
  const footer = (
    <Button kind="primary" onClick={applyUpdate}>
      Reload
    </Button>
  );
  return (
    <Screen title="Reload to carry on" footer={footer}>
      <p class="card warning" role="alert">
        A newer version of Adjutant has updated the storage, so this tab has stopped saving.
      </p>
      <p>Every result that you were shown is safe.</p>
    </Screen>
  );
}

function EditNotSaved({ cause, retry, abandon }: WaitingEdits): JSX.Element {
  const footer = (
    <>
      <Button onClick={abandon}>Give up this change</Button>
      <Button kind="primary" onClick={retry}>
        Try again now
      </Button>
    </>
  );
  return (
    <Screen title="Not saved" footer={footer}>
      <p class="card warning" role="alert">
        Your last change could not be saved. {cause}
      </p>
      <p>The app is holding on to it and keeps trying. Leave the app open until it is saved.</p>
    </Screen>
  );
}

/** Stands in front of any screen while storage cannot take what is typed there. */
export function Interruptions({ children }: { children: ComponentChildren }): JSX.Element {
  if (isOutdated.value) return <ReloadNeeded />;
  const waiting = waitingEdits.value;
  // The screen is hidden rather than removed, so that its form keeps what was typed.
  return (
    <>
      <div style={{ display: waiting ? 'none' : 'contents' }}>{children}</div>
      {waiting && <EditNotSaved {...waiting} />}
    </>
  );
}
