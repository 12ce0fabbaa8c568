import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { columnLetter, targetsOf, type Column } from '../../../exchange/lists';
import type { Ruleset } from '../../../rules/ruleset';
import { Select } from '../../components/controls';

interface ColumnMapProps {
  readonly columns: readonly Column[];
  readonly ruleset: Ruleset;
  readonly startsOpen: boolean;
  /** `target` is empty for a column to be ignored. */
  readonly onChange: (index: number, target: string) => void;
}

export function ColumnMap({ columns, ruleset, startsOpen, onChange }: ColumnMapProps): JSX.Element {
  const [open] = useState(startsOpen);
  const options = [
    { value: '', label: 'Ignored' },
    ...targetsOf(ruleset).map(({ id, heading }) => ({ value: id, label: heading })),
  ];
  const used = columns.filter(({ heading, example }) => heading || example);
  return (
    <details class="card list-details" open={open}>
      <summary>
        Columns ({used.filter(({ target }) => target).length} of {used.length} used)
      </summary>
      <div class="stack">
        {used.map(({ index, heading, example, target }) => (
          <Select
            key={index}
            label={`Column ${columnLetter(index)}${heading && `: ${heading.slice(0, 60)}`}`}
            hint={example ? `Starts with “${example.slice(0, 60)}”` : 'Empty'}
            options={options}
            value={target?.id ?? ''}
            onChange={(id) => onChange(index, id)}
          />
        ))}
      </div>
    </details>
  );
}
