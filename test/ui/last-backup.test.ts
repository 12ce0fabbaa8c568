import { expect, onTestFinished, test, vi } from 'vitest';
import { lastBackupInWords, noteBackup } from '../../src/ui/screens/share/last-backup';

test('a backup counts as made even when storage is too full to note it', () => {
  vi.stubGlobal('localStorage', {
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    },
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  noteBackup();
  expect(lastBackupInWords()).toMatch(/^Last backup: /);
});
