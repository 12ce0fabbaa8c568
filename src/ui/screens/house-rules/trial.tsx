import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fields, Value } from '../../../army/values';
import { attempt, measureOdds, type Attempt } from '../../../battle/attempt';
import { rolesOf } from '../../../battle/casting';
import { askedOf, sandbox } from '../../../battle/sandbox';
import { chanceOf, expectation, type Distribution } from '../../../dice/distribution';
import { problemsIn, type FieldSet } from '../../../rules/fields';
import { flatInputs } from '../../../rules/inputs';
import type { Procedure } from '../../../rules/procedure';
import type { Rules } from '../../../rules/ruleset';
import { FieldsForm } from '../../components/FieldsForm';
import { InputsForm } from '../../components/InputsForm';
import { percent } from '../../components/Odds';

/** Keeps typing smooth. Odds dearer than this are left to the real roll. */
const TYPING_BUDGET = 6000;
const MOST_COLUMNS = 7;

/** What the author has set in a sample situation. */
interface Situation {
  readonly pieces: Readonly<Record<string, Fields>>;
  readonly inputs: Fields;
}

interface SamplePiece {
  readonly key: string;
  readonly label: string;
  /** Those that its role asks for. */
  readonly fields: FieldSet;
  readonly values: Fields;
  readonly typed: Fields | undefined;
}

const UNTOUCHED: Situation = { pieces: {}, inputs: {} };

export interface Trials {
  /** The procedure in its sample situation, with the first option for anything not chosen. */
  attempt(rules: Rules, procedure: Procedure): Attempt;
  form(rules: Rules, procedure: Procedure): JSX.Element;
}

/** The modifiers in `ticked` start ticked for the acting side, so that a change to one shows. */
export function useTrials(ticked: readonly string[] = []): Trials {
  const [situations, setSituations] = useState<Readonly<Record<string, Situation>>>({});

  const rolesIn = (rules: Rules, procedure: Procedure): SamplePiece[] =>
    rolesOf(procedure).map(([key, role]) => {
      const typed = situations[procedure.id]?.pieces[key];
      return { key, label: role.label, ...askedOf(rules, role, typed), typed };
    });

  const attemptFor: Trials['attempt'] = (rules, procedure) => {
    const pieces = rolesIn(rules, procedure).map(({ key, fields, values }) => {
      const isValid = Object.keys(problemsIn(fields, values)).length === 0;
      return [key, isValid ? values : {}] as const;
    });
    const { game, cast } = sandbox(rules, procedure, Object.fromEntries(pieces));
    const { inputs, unanswered } = attempt(game, cast);
    const flat = flatInputs(inputs);
    const list = Object.keys(inputs).find((key) => inputs[key]?.kind === 'factors');
    const presets = Object.fromEntries<Value>([
      ...unanswered.map((key) => [key, flat[key]?.initial ?? ''] as const),
      ...ticked.map((id) => [`${list}.${id}`, true] as const),
    ]);
    return attempt(game, cast, { ...presets, ...situations[procedure.id]?.inputs });
  };

  const form: Trials['form'] = (rules, procedure) => {
    const { pieces, inputs } = situations[procedure.id] ?? UNTOUCHED;
    const set = (change: Partial<Situation>): void =>
      setSituations({ ...situations, [procedure.id]: { pieces, inputs, ...change } });
    const tried = attemptFor(rules, procedure);
    return (
      <>
        {rolesIn(rules, procedure)
          .filter(({ fields }) => Object.keys(fields).length > 0)
          .map(({ key, label, fields, values, typed }) => (
            <section key={key} class="card" aria-label={label}>
              <h2>{label}</h2>
              <FieldsForm
                fields={fields}
                values={values}
                onChange={(name, value) =>
                  set({ pieces: { ...pieces, [key]: { ...typed, [name]: value } } })
                }
              />
            </section>
          ))}
        {tried.objections.map((objection) => (
          <p key={objection} class="card warning">
            {objection}
          </p>
        ))}
        <InputsForm
          tried={tried}
          chosen={inputs}
          onChange={(key, value) => set({ inputs: { ...inputs, [key]: value } })}
        />
      </>
    );
  };

  return { attempt: attemptFor, form };
}

export interface Forecast {
  readonly name: string;
  readonly tried: Attempt;
  readonly odds: Distribution<number> | null;
}

export function forecastOf(name: string, tried: Attempt): Forecast {
  return { name, tried, odds: measureOdds(tried, TYPING_BUDGET) };
}

interface Column {
  readonly label: string;
  readonly values: readonly number[];
}

/** One column for each outcome. Where there are many numbers, neighbours share a column. */
function columnsFor({ procedure, resultFields }: Attempt, values: readonly number[]): Column[] {
  const field = resultFields[procedure.measure?.of ?? ''];
  if (field?.kind === 'choice' || field?.kind === 'flag') {
    const labels = field.kind === 'flag' ? ['No', 'Yes'] : field.options.map(({ label }) => label);
    return values.map((value) => ({ label: labels[value] ?? '', values: [value] }));
  }
  const width = Math.ceil(values.length / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(values.length / width) }, (_, index) => {
    const group = values.slice(index * width, (index + 1) * width);
    return { label: [...new Set([group[0], group.at(-1)])].join('–'), values: group };
  });
}

/** Odds in a few lines, so that they stay in view under a form. */
export function TrialOdds({ forecasts }: { forecasts: readonly Forecast[] }): JSX.Element {
  const known = forecasts.flatMap(({ odds, ...rest }) => (odds ? [{ ...rest, odds }] : []));
  const tried = known.at(-1)?.tried;
  if (!tried || known.length < forecasts.length) {
    return <p class="hint">There are too many ways for this to fall to show odds as you type.</p>;
  }
  const values = [...new Set(known.flatMap(({ odds }) => [...odds.weights.keys()]))];
  const columns = columnsFor(
    tried,
    values.toSorted((first, second) => first - second),
  );
  const { name: title, measure } = tried.procedure;
  const averages = known.map(({ odds }) => expectation(odds, Number).toFixed(1));
  const isNumber = tried.resultFields[measure?.of ?? '']?.kind === 'number';
  const share = (odds: Distribution<number>, column: Column): string => {
    const possible = column.values.filter((value) => odds.weights.has(value));
    const chance = possible.reduce((sum, value) => sum + chanceOf(odds, value), 0);
    return possible.length === 0 ? '0%' : percent(chance, possible.length === odds.weights.size);
  };
  return (
    <div class="trial-odds" role="group" aria-label="Sample odds" tabIndex={0}>
      <table>
        <caption>
          {title}: {measure?.label.toLowerCase()}
          {isNumber && `, ${averages.join(' → ')} on average`}
        </caption>
        <thead>
          <tr>
            <td />
            {columns.map(({ label }, index) => (
              <th key={index} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {known.map(({ name, odds }) => (
            <tr key={name}>
              <th scope="row">
                <span class={known.length === 1 ? 'visually-hidden' : undefined}>{name}</span>
              </th>
              {columns.map((column, index) => (
                <td key={index}>{share(odds, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
