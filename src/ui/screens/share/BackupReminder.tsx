import type { JSX } from 'preact';
import { lastBackup, lastBackupInWords } from './last-backup';

/** One quiet line, until there is a backup made after `since`. */
export function BackupReminder({ since }: { since: number }): JSX.Element | null {
  if ((lastBackup.value ?? 0) > since) return null;
  return (
    <a class="button quiet" href="#/backup">
      {lastBackupInWords()}. Back up now
    </a>
  );
}
