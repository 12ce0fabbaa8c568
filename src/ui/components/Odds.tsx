import type { JSX } from 'preact';
import type { Attempt } from '../../battle/attempt';
import { chanceOf, expectation, type Distribution } from '../../dice/distribution';
import './odds.css';

const MOST_BARS = 8;
const MOST_SHORT_SHARES = 4;

interface Bar {
  readonly label: string;
  readonly chance: number;
}

/** Never rounds to 0% or 100% something that is not impossible or certain. */
export function percent(chance: number, isCertain = chance === 1): string {
  if (isCertain) return '100%';
  if (chance < 0.005) return '<1%';
  return chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** Folds the thin tails together, and then neighbours, until the bars fit a phone. */
function barsFor(odds: Distribution<number>): Bar[] {
  let groups = [...odds.weights.keys()]
    .toSorted((first, second) => first - second)
    .map((value) => ({ from: value, to: value, chance: chanceOf(odds, value) }));
  const [lowest, highest] = [groups[0]?.from, groups.at(-1)?.to];
  while (groups.length > MOST_BARS) {
    const pairs = groups.slice(1).map((upper, index) => {
      const lower = groups[index] ?? upper;
      return { from: lower.from, to: upper.to, chance: lower.chance + upper.chance };
    });
    const thinnest = pairs.reduce((best, pair) => (pair.chance < best.chance ? pair : best));
    groups = groups.toSpliced(pairs.indexOf(thinnest), 2, thinnest);
  }
  return groups.map(({ from, to, chance }) => {
    if (from === to) return { label: `${from}`, chance };
    if (to === highest) return { label: `${from}+`, chance };
    return { label: from === lowest ? `≤${to}` : `${from}–${to}`, chance };
  });
}

/** The names of the measure's values, by position. Undefined if it is a number. */
export function outcomeLabels({ procedure, resultFields }: Attempt): string[] | undefined {
  const field = resultFields[procedure.measure?.of ?? ''];
  if (field?.kind === 'flag') return ['No', 'Yes'];
  return field?.kind === 'choice' ? field.options.map(({ label }) => label) : undefined;
}

/** Whether the odds are a list of outcomes too long to keep in view. */
export function isTall(tried: Attempt, odds: Distribution<number>): boolean {
  return outcomeLabels(tried) !== undefined && odds.weights.size > MOST_SHORT_SHARES;
}

interface OddsProps {
  readonly tried: Attempt;
  /** Of the attempt's measure. Null when they are past the budget. */
  readonly odds: Distribution<number> | null;
  readonly title?: string;
}

export function Odds({ tried, odds, title }: OddsProps): JSX.Element {
  if (!odds)
    return (
      <p class="card hint">There are too many ways for this to fall to work out exact odds.</p>
    );
  const labels = outcomeLabels(tried);
  const isCertain = odds.weights.size === 1;
  const heading = <h2>{title ?? tried.procedure.measure?.label}</h2>;

  if (labels) {
    const possible = [...labels.entries()].filter(([position]) => odds.weights.has(position));
    return (
      <section class="card odds">
        <header>{heading}</header>
        <ul class="shares">
          {possible.map(([position, label]) => (
            <li key={position} style={{ '--chance': chanceOf(odds, position) }}>
              <span>{label}</span> <b>{percent(chanceOf(odds, position), isCertain)}</b>
            </li>
          ))}
        </ul>
      </section>
    );
  }

  const bars = barsFor(odds);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <section class="card odds">
      <header>
        {heading}
        <b>{expectation(odds, (value) => value).toFixed(1)} on average</b>
      </header>
      <ul class="bars">
        {bars.map(({ label, chance }, index) => (
          <li key={index}>
            <span>{label}</span> <i style={{ '--chance': chance / tallest }} />
            <small>{percent(chance, isCertain)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
