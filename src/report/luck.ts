import type { ActionRecord } from '../battle/entry';
import { SIDES, type SideIndex } from '../dice/roll';
import { procedureOf, type Ruleset } from '../rules/ruleset';
import { enemyOf } from '../rules/scene';
import { capitalised, counted, sentences } from '../rules/words';
import { list, paragraph, section, type Block, type Row } from './document';

/** All the results of one procedure that one side rolled for, or that both did. */
export interface Pool {
  readonly procedure: string;
  readonly thrower: SideIndex | 'both';
  count: number;
  /** How far they beat the odds, for the thrower or, if both threw, for the first side. */
  gain: number;
  variance: number;
  actual: number;
  expected: number;
  /** False for a choice, whose position in a list would mean nothing to a reader. */
  isAmount: boolean;
}

export interface Fortune {
  readonly pools: readonly Pool[];
  /** Results in the pools for which real dice were thrown. */
  readonly real: number;
  /** Results that were rolled without their odds being known. */
  readonly unscored: number;
}

const FEWEST_TO_JUDGE = 10;
const FEWEST_IN_A_ROW = 5;
/** In standard deviations. Less than this is only a little lucky or unlucky. */
const CLEAR_LUCK = 1.64;

/** Standard deviations from the mean, and one in how many fair runs go that far to one side. */
const RARITIES = [
  [2.33, 'a hundred'],
  [2.05, 'fifty'],
  [1.64, 'twenty'],
  [1.28, 'ten'],
  [0.97, 'six'],
] as const;

export function fortuneOf(ruleset: Ruleset, actions: readonly ActionRecord[]): Fortune {
  const pools = new Map<string, Pool>();
  let [real, unscored] = [0, 0];
  for (const { cast, luck, rolls, result } of actions) {
    const { procedure } = cast;
    const measure = procedureOf(ruleset, procedure)?.measure;
    if (!luck && measure && rolls.length > 0) unscored++;
    const [first] = rolls;
    if (!luck || !first || !(luck.variance > 0)) continue;
    const { side } = first.request;
    const thrower = rolls.every(({ request }) => request.side === side) ? side : 'both';
    const key = `${thrower}/${procedure}`;
    const empty = { count: 0, gain: 0, variance: 0, actual: 0, expected: 0, isAmount: true };
    const pool = pools.get(key) ?? { procedure, thrower, ...empty };
    pools.set(key, pool);
    const isActors = luck.side === (thrower === 'both' ? 0 : thrower);
    pool.count++;
    pool.gain += (luck.actual - luck.expected) * (isActors === (luck.better === 'higher') ? 1 : -1);
    pool.variance += luck.variance;
    pool.actual += luck.actual;
    pool.expected += luck.expected;
    pool.isAmount &&= typeof result[measure?.of ?? ''] === 'number';
    if (rolls.some(({ faces }) => faces === null)) real++;
  }
  return { pools: [...pools.values()], real, unscored };
}

function countOf(pools: readonly Pool[]): number {
  return pools.reduce((total, { count }) => total + count, 0);
}

/** In standard deviations. Pools are in different units, so each is scaled before they are added. */
export function scoreOf(pools: readonly Pool[]): number {
  const total = pools.reduce(
    (sum, pool) => sum + pool.gain * Math.sqrt(pool.count / pool.variance),
    0,
  );
  return total / Math.sqrt(countOf(pools) || 1);
}

function rarityOf(score: number): string | undefined {
  return RARITIES.find(([least]) => Math.abs(score) >= least)?.[1];
}

/** For the first side: the second's good dice are its bad luck. */
export function balanceOf({ pools }: Fortune): number {
  return scoreOf(pools.map((pool) => (pool.thrower === 1 ? { ...pool, gain: -pool.gain } : pool)));
}

/** The fortunes of two sides in words. Where both rolled for a result, it counts once. */
export function luckSection(
  ruleset: Ruleset,
  sides: readonly [string, string],
  fortune: Fortune,
): Block[] {
  const { pools, real, unscored } = fortune;
  const total = countOf(pools);
  if (total === 0) return [];
  const favoured = (score: number, side: SideIndex = 0): string =>
    sides[score > 0 ? side : enemyOf(side)];
  const lean = (thrower: Pool['thrower'], score: number): string => {
    if (!rarityOf(score)) return 'about average';
    const degree = Math.abs(score) < CLEAR_LUCK ? 'a little ' : '';
    if (thrower === 'both') return `${degree}in favour of ${favoured(score)}`;
    return degree + (score > 0 ? 'lucky' : 'unlucky');
  };

  const throwers = [...SIDES, 'both' as const].flatMap((thrower) => {
    const own = pools.filter((pool) => pool.thrower === thrower);
    const name = thrower === 'both' ? 'Where both sides rolled' : sides[thrower];
    return own.length > 0 ? { thrower, own, name } : [];
  });
  const verdicts = throwers.map(({ thrower, own, name }) => {
    const count = countOf(own);
    const rolls = counted(count, 'roll');
    if (count < FEWEST_TO_JUDGE) return `${name}: ${rolls}, too few to judge.`;
    return `${name}: ${lean(thrower, scoreOf(own))}, over ${rolls}.`;
  });
  const rowOf = (pool: Pool): Row => {
    const { name = pool.procedure, measure } = procedureOf(ruleset, pool.procedure) ?? {};
    const what = capitalised(measure?.label.replace(/^Likely /, '') ?? '');
    const detail = `${what}: ${pool.actual}, against ${pool.expected.toFixed(1)} expected`;
    const verdict = pool.count < FEWEST_IN_A_ROW ? 'too few' : lean(pool.thrower, scoreOf([pool]));
    const cells = [name, `${pool.count}`, capitalised(verdict)];
    return pool.isAmount && pool.thrower !== 'both' ? { cells, detail } : { cells };
  };
  const rows = throwers.flatMap(({ own, name }): Row[] => [
    { cells: [name], kind: 'group' },
    ...own.map(rowOf),
  ]);

  const balance = balanceOf(fortune);
  const rarity = rarityOf(balance);
  const overall = rarity
    ? `All told, the dice leaned towards ${favoured(balance)}. Fair dice lean that far their way roughly one time in ${rarity}${rarity === RARITIES[0][1] ? ', or less' : ''}.`
    : 'All told, the dice favoured neither side by more than fair dice usually do.';
  const caveats = sentences(
    'Each result is set against its exact odds. The verdicts are rough, and take no account of which rolls mattered.',
    real > 0 && `Real dice, taken as entered, made ${real} of the ${counted(total, 'roll')}.`,
    unscored > 0 && `Left out for want of odds: ${counted(unscored, 'roll')}.`,
  );
  return section('The dice', [
    ...paragraph(
      total < FEWEST_TO_JUDGE ? 'There are too few rolls to say whom the dice favoured.' : overall,
    ),
    ...list(total < FEWEST_TO_JUDGE ? [] : verdicts),
    {
      type: 'table',
      caption: 'Rolls against the odds',
      head: ['Rolled for', 'Rolls', 'Luck'],
      rows,
    },
    ...paragraph(caveats, 'aside'),
  ]);
}
