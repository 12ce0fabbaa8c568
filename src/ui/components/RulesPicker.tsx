import type { JSX } from 'preact';
import type { RulesCopy } from '../../battle/state';
import { originOfCell } from '../../rules/cells';
import type { Ruleset } from '../../rules/ruleset';
import { cellsOf, valueAt } from '../../rules/tables';
import { Choices } from './controls';

interface RulesPickerProps {
  readonly ruleset: Ruleset;
  readonly value: RulesCopy;
  readonly onChange: (rules: RulesCopy) => void;
}

/** The settings that a battle is played by. */
export function RulesPicker({ ruleset, value: copy, onChange }: RulesPickerProps): JSX.Element {
  return (
    <>
      {[...cellsOf(ruleset.tables)].map(([path, cell]) => {
        if (cell.kind !== 'setting') return null;
        const value = valueAt(copy.values, path, cell) as string;
        return (
          <Choices
            key={path}
            label={cell.label}
            origin={originOfCell(cell, value)}
            options={cell.options}
            value={value}
            onChange={(chosen) => onChange({ ...copy, values: { ...copy.values, [path]: chosen } })}
          />
        );
      })}
    </>
  );
}
