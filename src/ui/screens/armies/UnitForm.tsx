import type { JSX } from 'preact';
import type { Army, Member } from '../../../army/army';
import { whyBadName } from '../../../army/values';
import { proposedFields } from '../../../rules/armies';
import { problemsIn } from '../../../rules/fields';
import type { Ruleset } from '../../../rules/ruleset';
import { TextInput } from '../../components/controls';
import { FieldsForm } from '../../components/FieldsForm';

/** The unit as it would be stored, or undefined while any field has a problem. */
export function checkedUnit(ruleset: Ruleset, unit: Member): Member | undefined {
  const problems = Object.keys(problemsIn(ruleset.fields.unit.profile, unit.fields));
  return whyBadName(unit.name) || problems.length > 0
    ? undefined
    : { ...unit, name: unit.name.trim() };
}

interface UnitFormProps {
  readonly ruleset: Ruleset;
  readonly army: Army;
  readonly unit: Member;
  readonly onChange: (unit: Member) => void;
  /** For a new unit: its name is ready to be typed over, and Enter adds it. */
  readonly onEnter?: () => void;
}

export function UnitForm({ ruleset, army, unit, onChange, onEnter }: UnitFormProps): JSX.Element {
  return (
    <>
      <TextInput
        key={unit.id}
        label="Name"
        value={unit.name}
        problem={whyBadName(unit.name)}
        focused={onEnter !== undefined}
        onEnter={onEnter}
        onChange={(name) => onChange({ ...unit, name })}
      />
      <FieldsForm
        fields={ruleset.fields.unit.profile}
        values={unit.fields}
        onChange={(key, value) =>
          onChange({
            ...unit,
            fields: proposedFields(ruleset, army.fields, { ...unit.fields, [key]: value }, key),
          })
        }
      />
    </>
  );
}
