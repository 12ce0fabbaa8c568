import type { JSX } from 'preact';
import { latestPlay } from '../../../storage/battle-list';
import { describeFailure } from '../../../storage/errors';
import { Button } from '../../components/Button';
import { useLoaded } from '../../hooks/use-loaded';
import { isInstalled, isIos } from '../../platform/install';
import { applyUpdate, offlineReady, updateWaiting } from '../../platform/offline';

/** An unfinished battle left for this long no longer holds back an update. */
const BREAK_MILLISECONDS = 6 * 60 * 60 * 1000;

export function HomeNotices(): JSX.Element {
  const loaded = useLoaded(latestPlay, []);
  const { played = 0, damaged = [] } = loaded.status === 'ready' ? loaded.value : {};
  const isBetweenBattles = loaded.status !== 'loading' && Date.now() - played > BREAK_MILLISECONDS;
  return (
    <>
      <p class="hint">
        {offlineReady.value ? '✓ Ready to use offline' : 'Not yet stored for offline use'}
      </p>
      {loaded.status === 'failed' && (
        <p class="card warning" role="alert">
          Your armies and battles cannot be read just now. {describeFailure(loaded.error)}
        </p>
      )}
      {damaged[0] !== undefined && (
        <p class="card warning">
          Your latest battle is damaged. <a href={`#/repair/${damaged[0]}`}>Repair it</a>.
        </p>
      )}
      {isIos && !isInstalled.value && (
        <p class="card warning">
          <a href="#/device">Install Adjutant</a> before you type in an army. The installed app
          cannot see what you save in this tab.
        </p>
      )}
      {updateWaiting.value && isBetweenBattles && (
        <Button onClick={applyUpdate}>Update to the new version</Button>
      )}
    </>
  );
}
