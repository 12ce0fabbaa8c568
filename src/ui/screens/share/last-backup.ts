import { signal } from '@preact/signals';
import { keepIfPossible } from '../../platform/local-storage';

const KEY = 'adjutant.last-backup';

function stored(): number | undefined {
  try {
    return Number(localStorage.getItem(KEY)) || undefined;
  } catch {
    return undefined;
  }
}

/** When a backup last left the app. */
export const lastBackup = signal(stored());

export function noteBackup(): void {
  lastBackup.value = Date.now();
  keepIfPossible(KEY, `${lastBackup.value}`);
}

export function lastBackupInWords(): string {
  if (!lastBackup.value) return 'No backup yet';
  return `Last backup: ${new Date(lastBackup.value).toLocaleDateString('en-GB', { dateStyle: 'medium' })}`;
}
