import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../../army/army';
import { whyBadName } from '../../../army/values';
import { newMember } from '../../../rules/armies';
import { problemsIn } from '../../../rules/fields';
import type { Ruleset } from '../../../rules/ruleset';
import { TextInput } from '../../components/controls';
import { FieldsForm } from '../../components/FieldsForm';

interface CommanderFormProps {
  readonly ruleset: Ruleset;
  readonly commander: Member | null;
  /** Called only with a valid commander, or null when the name is cleared. */
  readonly onChange: (commander: Member | null) => void;
}

export function CommanderForm({ ruleset, commander, onChange }: CommanderFormProps): JSX.Element {
  const [typed, setTyped] = useState(() => commander ?? newMember(ruleset, 'commander', ''));
  const { profile } = ruleset.fields.commander;
  const isNamed = typed.name.trim() !== '';
  const change = (next: Member): void => {
    setTyped(next);
    const name = next.name.trim();
    if (name === '') onChange(null);
    else if (!whyBadName(name) && Object.keys(problemsIn(profile, next.fields)).length === 0)
      onChange({ ...next, name });
  };
  return (
    <>
      <TextInput
        label="Commander"
        hint="Leave it empty for none."
        value={typed.name}
        problem={isNamed ? whyBadName(typed.name) : undefined}
        onChange={(name) => change({ ...typed, name })}
      />
      {isNamed && (
        <FieldsForm
          fields={profile}
          values={typed.fields}
          onChange={(key, value) => change({ ...typed, fields: { ...typed.fields, [key]: value } })}
        />
      )}
    </>
  );
}
