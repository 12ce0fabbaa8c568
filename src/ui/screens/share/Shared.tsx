import type { JSX } from 'preact';
import { NAME_HEADER, SHARED_CACHE, SHARED_KEY } from '../../../exchange/share-target';
import { Await } from '../../components/DeadEnd';
import { useLoaded } from '../../hooks/use-loaded';
import { showToast } from '../../messages';
import { replace } from '../../navigation';
import { receive } from './inbox';

async function collect(): Promise<void> {
  const cache = await caches.open(SHARED_CACHE);
  const response = await cache.match(SHARED_KEY);
  if (!response) {
    replace('/receive');
    return showToast({
      text: 'Nothing came from the other app. Try choosing the file here.',
      isError: true,
    });
  }
  const name = decodeURIComponent(response.headers.get(NAME_HEADER) ?? '');
  const file = new File([await response.blob()], name);
  await cache.delete(SHARED_KEY);
  await receive(file);
}

/** Where the service worker sends the player after another app has shared something with this one. */
export function Shared(): JSX.Element {
  return <Await loaded={useLoaded(collect, [])}>{() => <div class="screen loading" />}</Await>;
}
