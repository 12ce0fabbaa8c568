import type { JSX } from 'preact';
import { counted } from '../../rules/words';
import { showToast } from '../messages';
import { restorations } from '../undo-deletion';
import { Button } from './Button';

interface DamagedNoticeProps {
  readonly count: number;
  /** Where the records are, if they are of a kind that cannot be repaired. */
  readonly from?: { setAsideDamaged(): Promise<void> };
}

/** For a list that had to leave out records which it could not read. */
export function DamagedNotice({ count, from }: DamagedNoticeProps): JSX.Element | null {
  if (count === 0) return null;
  const setAside = async (): Promise<void> => {
    await from?.setAsideDamaged();
    restorations.value++;
    showToast({ text: 'Set aside, and still in the raw data.' });
  };
  return (
    <div class="card warning">
      <p>
        {counted(count, 'record')} could not be read, and nothing has been deleted.{' '}
        <a href="#/device">{from ? 'Export the raw data' : 'Repair, or export the raw data'}</a>.
      </p>
      {from && <Button onClick={setAside}>Set aside what is damaged</Button>}
    </div>
  );
}
