import type { JSX } from 'preact';
import type { Session, Unsaved } from '../../../play/session';
import { Button } from '../../components/Button';
import { Screen } from '../../components/Screen';

export function NotSaved({
  session,
  unsaved,
}: {
  session: Session;
  unsaved: Unsaved;
}): JSX.Element {
  const footer = (
    <Button kind="primary" onClick={() => unsaved.retry()}>
      Try again now
    </Button>
  );
  return (
    <Screen title="Not saved" subtitle={session.header.name} footer={footer}>
      <p class="card warning" role="alert">
        Your last action could not be saved. {unsaved.cause}
      </p>
      <p>
        Everything before it is safe. The app keeps trying, and play carries on as soon as it can
        save.
      </p>
    </Screen>
  );
}
