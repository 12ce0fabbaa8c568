import { signal } from '@preact/signals';

/** Every file of the app is stored, so it will start with no network. */
export const offlineReady = signal(false);

/** A newer version is stored, and `applyUpdate` will switch to it. */
export const updateWaiting = signal(false);

let registration: ServiceWorkerRegistration | undefined;

function readState(): void {
  if (!registration?.active) return;
  offlineReady.value = true;
  // Never unset: if another tab takes the update, this one is still running the old version.
  if (registration.waiting) updateWaiting.value = true;
}

function watchInstall(): void {
  registration?.installing?.addEventListener('statechange', readState);
  readState();
}

async function installOrUpdate(): Promise<void> {
  if (document.hidden && registration) return;
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    if (registration.active) await registration.update();
  } catch {
    // Having no network is normal. The next return to the app tries again.
  }
}

/** Stores the app once the page has loaded, and looks for a new version on each return to it. */
export function startOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  offlineReady.value = navigator.serviceWorker.controller !== null;
  const check = (): void => void installOrUpdate();
  if (document.readyState === 'complete') check();
  else addEventListener('load', check);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}

/** Reloads this tab into the new version. Other tabs carry on undisturbed. */
export function applyUpdate(): void {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated') location.reload();
  });
  worker.postMessage('apply-update');
}
