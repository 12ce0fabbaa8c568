import type { JSX } from 'preact';
import { measureOdds, type Attempt } from '../../../battle/attempt';
import { chanceOf, expectation, type Distribution } from '../../../dice/distribution';
import { outcomeLabels, percent } from '../../components/Odds';

/** Keeps typing smooth. Odds dearer than this are left to the real roll. */
const TYPING_BUDGET = 6000;
const MOST_COLUMNS = 7;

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
function columnsFor(tried: Attempt, values: readonly number[]): Column[] {
  const labels = outcomeLabels(tried);
  if (labels) {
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
