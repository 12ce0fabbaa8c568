import { signal } from '@preact/signals';
import { showToast } from './messages';

/** Counts undone deletions. A screen that lists it among its inputs reads storage again. */
export const restorations = signal(0);

export function offerUndo(text: string, restore: () => Promise<unknown>): void {
  const run = async (): Promise<void> => {
    await restore();
    restorations.value++;
  };
  showToast({ text, action: { label: 'Undo', run } });
}
