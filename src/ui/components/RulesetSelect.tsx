import type { JSX } from 'preact';
import type { Manifest } from '../../rules/ruleset';
import { Select } from './controls';

interface RulesetSelectProps {
  readonly manifests: readonly Manifest[];
  readonly value: string;
  readonly onChange: (id: string) => void;
}

export function RulesetSelect({ manifests, value, onChange }: RulesetSelectProps): JSX.Element {
  const options = manifests.map(({ id, name }) => ({ value: id, label: name }));
  const hint = manifests.find(({ id }) => id === value)?.period;
  return <Select label="Rules" options={options} value={value} hint={hint} onChange={onChange} />;
}
