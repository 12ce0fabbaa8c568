import { signal } from '@preact/signals';
import { whenFirstWritten } from '../../storage/database';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only Apple’s browsers have this property. It is false in a Safari tab. */
const { standalone } = navigator as { standalone?: boolean };

export const isIos = standalone !== undefined && navigator.maxTouchPoints > 0;

export const isInstalled = signal(standalone ?? matchMedia('(display-mode: standalone)').matches);

/** The browser's own offer to install, where it makes one. */
export const installPrompt = signal<InstallPrompt | undefined>(undefined);

export async function install(): Promise<void> {
  const offer = installPrompt.value;
  // An offer can be shown only once.
  installPrompt.value = undefined;
  await offer?.prompt();
}

/** Whether the browser has promised to keep the storage when the phone runs short of room. */
export async function isStorageProtected(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}

export async function protectStorage(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

addEventListener('beforeinstallprompt', (event) => {
  // The browser's banner could come up in the middle of a battle.
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

addEventListener('appinstalled', () => {
  isInstalled.value = true;
  installPrompt.value = undefined;
  void protectStorage();
});

// Some browsers put the question to the player, so wait until there is something to protect.
whenFirstWritten(() => void protectStorage());
