import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyBadName } from '../../army/values';
import { TextInput } from './controls';

interface NameInputProps {
  readonly name: string;
  /** Called on each keystroke that leaves a valid name. */
  readonly onChange: (name: string) => void;
}

export function NameInput({ name, onChange }: NameInputProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const type = (text: string): void => {
    setTyped(text);
    if (!whyBadName(text)) onChange(text.trim());
  };
  return <TextInput label="Name" value={typed} problem={whyBadName(typed)} onChange={type} />;
}
