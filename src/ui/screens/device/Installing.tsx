import type { JSX } from 'preact';
import { Button } from '../../components/Button';
import { install, installPrompt, isInstalled, isIos } from '../../platform/install';

function IosSteps(): JSX.Element {
  return (
    <>
      <ol>
        <li>Open this page in Safari.</li>
        <li>
          Tap <strong>Share</strong>, the square with an arrow. It may be in the ••• menu.
        </li>
        <li>
          Tap <strong>Add to Home Screen</strong>, then <strong>Add</strong>.
        </li>
        <li>Open Adjutant from its icon, once, while you have a network.</li>
      </ol>
      <p>
        Do this before you type in an army. The installed app has storage of its own, and Safari may
        wipe a tab’s after seven days without a visit. To bring your armies across, save a backup
        here and restore it there.
      </p>
    </>
  );
}

export function Installing(): JSX.Element {
  if (isInstalled.value) {
    return (
      <section class="card">
        <h2>✓ Installed</h2>
      </section>
    );
  }
  if (isIos) {
    return (
      <section class="card">
        <h2>Install on this iPhone or iPad</h2>
        <IosSteps />
      </section>
    );
  }
  return (
    <section class="card">
      <h2>Install on the home screen</h2>
      {installPrompt.value ? (
        <Button kind="strong" onClick={install}>
          Install Adjutant
        </Button>
      ) : (
        <p>
          Open the browser’s menu and choose <strong>Install app</strong> or{' '}
          <strong>Add to Home screen</strong>.
        </p>
      )}
      <details>
        <summary>On an iPhone or iPad</summary>
        <div class="stack">
          <IosSteps />
        </div>
      </details>
    </section>
  );
}
