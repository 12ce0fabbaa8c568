import type { JSX } from 'preact';
import { Button } from '../../components/Button';
import { applyUpdate, offlineReady, updateWaiting } from '../../platform/offline';

export function HomeNotices(): JSX.Element {
  return (
    <>
      <p class="hint">
        {offlineReady.value ? '✓ Ready to use offline' : 'Not yet stored for offline use'}
      </p>
      {updateWaiting.value && <Button onClick={applyUpdate}>Update to the new version</Button>}
    </>
  );
}
