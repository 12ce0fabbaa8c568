import type { JSX } from 'preact';
import { counted } from '../../rules/words';

/** For a list that had to leave out records which it could not read. */
export function DamagedNotice({ count }: { count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <p class="card warning">
      {counted(count, 'record')} could not be read, and nothing has been deleted.{' '}
      <a href="#/device">Repair, or export the raw data</a>.
    </p>
  );
}
