import type { ComponentChildren, JSX } from 'preact';
import type { Fields, Value } from '../../army/values';
import type { Attempt } from '../../battle/attempt';
import {
  automaticTimes,
  flatInputs,
  FREE_MODIFIER,
  readTicks,
  type FactorsInput,
} from '../../rules/inputs';
import { signed } from '../../rules/words';
import { OriginBadge } from './Badge';
import { Toggle } from './controls';
import { FieldControl } from './FieldsForm';

interface InputsFormProps {
  readonly tried: Attempt;
  /** What the player has set, which may include text that is not a valid value. */
  readonly chosen: Fields;
  readonly onChange: (key: string, value: Value) => void;
  /** Goes between the plain inputs and the lists of modifiers. */
  readonly children?: ComponentChildren;
}

/** The controls for any procedure's inputs. */
export function InputsForm({ tried, chosen, onChange, children }: InputsFormProps): JSX.Element {
  const flat = flatInputs(tried.inputs);
  const control = (key: string): JSX.Element | null => {
    const field = flat[key];
    if (!field || field.hidden || field.when?.(tried.values) === false) return null;
    const value = field.kind === 'number' ? (chosen[key] ?? tried.values[key]) : tried.values[key];
    return (
      <FieldControl
        key={key}
        field={field}
        value={value}
        onChange={(next) => onChange(key, next)}
      />
    );
  };

  const factorList = (key: string, input: FactorsInput): JSX.Element => (
    <section key={key} class="form factors" aria-label={input.label}>
      <h2>
        <span dir="auto">{input.label}</span>{' '}
        <b>{signed(readTicks(key, input, tried.values).total)}</b>
      </h2>
      {input.factors.map(({ id, label, value, origin }) => {
        const times = automaticTimes(input, id);
        if (times === 0) return null;
        if (times !== undefined) {
          return (
            <p key={id} class="automatic">
              <span>
                {label}
                {times > 1 && ` × ${times}`}
                <OriginBadge origin={origin} />
              </span>
              <b>{signed(value * times)}</b>
            </p>
          );
        }
        const tick = `${key}.${id}`;
        const isOn = tried.values[tick] === true;
        return (
          <Toggle
            key={id}
            label={label}
            origin={origin}
            aside={signed(value)}
            value={isOn}
            onChange={(on) => onChange(tick, on)}
          />
        );
      })}
      {control(`${key}.${FREE_MODIFIER}`)}
    </section>
  );

  const inputs = Object.entries(tried.inputs);
  return (
    <>
      <div class="form">
        {inputs.map(([key, input]) => input.kind !== 'factors' && control(key))}
      </div>
      {children}
      {inputs.map(([key, input]) => input.kind === 'factors' && factorList(key, input))}
    </>
  );
}
