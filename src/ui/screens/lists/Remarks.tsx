import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Remark, RowRole } from '../../../exchange/lists';
import { Button } from '../../components/Button';

interface RemarksProps {
  readonly remarks: readonly Remark[];
  readonly onOverrule: (row: number, role: RowRole) => void;
}

const AT_A_TIME = 10;
const ACTIONS = { unit: 'It is a unit', brigade: 'It is a brigade', skip: 'Leave the row out' };

function alternativesTo({ severity, role }: Remark): RowRole[] {
  if (role === 'skip') return ['unit', 'brigade'];
  if (role) return [role === 'unit' ? 'brigade' : 'unit', 'skip'];
  return severity === 'problem' ? ['skip'] : [];
}

export function Remarks({ remarks, onOverrule }: RemarksProps): JSX.Element {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul class="list-remarks">
        {remarks.slice(0, shown).map((remark, index) => {
          const { row, text } = remark;
          return (
            <li key={index}>
              <p>{text}</p>
              {row !== undefined && (
                <div class="row">
                  {alternativesTo(remark).map((role) => (
                    <Button key={role} onClick={() => onOverrule(row, role)}>
                      {ACTIONS[role]}
                    </Button>
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {remarks.length > shown && (
        <Button onClick={() => setShown(shown * AT_A_TIME)}>Show more of {remarks.length}</Button>
      )}
    </>
  );
}
