import { describeDice, type Die } from './die';
import { sumOf, uniform, type Distribution } from './distribution';

export const SIDES = [0, 1] as const;
export type SideIndex = (typeof SIDES)[number];

/** One handful of dice, and how it is read. */
export interface RollRequest {
  readonly label: string;
  /** Whose dice these are, which decides whether the app or a player rolls them. */
  readonly side: SideIndex;
  readonly count: number;
  readonly die: Die;
  /** Count the dice that reach this score. Without it, the dice are added up. */
  readonly atLeast?: number;
}

export interface Roll {
  readonly request: RollRequest;
  readonly value: number;
  /** Null for real dice: the player enters only the value read. */
  readonly faces: readonly number[] | null;
}

export function readFaces({ atLeast }: RollRequest, faces: readonly number[]): number {
  if (atLeast !== undefined) return faces.filter((face) => face >= atLeast).length;
  return faces.reduce((sum, face) => sum + face, 0);
}

const CACHED_DISTRIBUTIONS = 200;
const distributions = new Map<string, Distribution<number>>();

export function distributionOf(request: RollRequest): Distribution<number> {
  const { count, die, atLeast } = request;
  const key = `${count}×${die.faces.join()}≥${atLeast}`;
  const known = distributions.get(key);
  if (known) return known;
  if (distributions.size >= CACHED_DISTRIBUTIONS) distributions.clear();
  const readings = die.faces.map((face) => readFaces(request, [face]));
  const distribution = sumOf(count, uniform(readings));
  distributions.set(key, distribution);
  return distribution;
}

export function possibleValues(request: RollRequest): number[] {
  return [...distributionOf(request).weights.keys()].toSorted((first, second) => first - second);
}

/** Why these dice cannot have been read as `value`, if they cannot. */
export function whyImpossible(request: RollRequest, value: number): string | undefined {
  const possible = possibleValues(request);
  if (possible.includes(value)) return undefined;
  const dice = describeDice(request.count, request.die);
  const what = request.atLeast === undefined ? `${value}` : `${value} of ${request.atLeast}+`;
  const [lowest = 0, highest = 0] = [possible[0], possible.at(-1)];
  const gaps = possible.length <= highest - lowest ? ', with gaps' : '';
  return `${dice} cannot show ${what}. The range is ${lowest} to ${highest}${gaps}.`;
}
