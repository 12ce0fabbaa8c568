import { certain, mix, type Distribution } from '../dice/distribution';
import { distributionOf } from '../dice/roll';
import type { Request, Step } from './script';

export const BRANCH_BUDGET = 30_000;

type Answers = readonly (readonly [answer: unknown, weight: bigint])[];

class OverBudget extends Error {}

/**
 * The exact odds of whatever `read` takes from a script's result, found by giving the script every
 * possible answer. Null when that would take more than `budget` replays.
 */
export function oddsOf<T, Key>(
  script: Step<T>,
  read: (result: T) => Key,
  budget = BRANCH_BUDGET,
): Distribution<Key> | null {
  let replays = 0;

  function explore<R, K>(
    part: Step<R>,
    keyOf: (result: R) => K,
    given: unknown[],
  ): Distribution<K> {
    if (++replays > budget) throw new OverBudget();
    const generator = part();
    let next = generator.next();
    let used = 0;
    while (!next.done) {
      const request = next.value;
      if (request.type !== 'note' && used === given.length) {
        return mix(
          answersTo(request).map(([answer, weight]) => [
            explore(part, keyOf, [...given, answer]),
            weight,
          ]),
        );
      }
      next = generator.next(request.type === 'note' ? undefined : given[used++]);
    }
    return certain(keyOf(next.value));
  }

  function answersTo(request: Exclude<Request, { type: 'note' }>): Answers {
    if (request.type === 'roll') return [...distributionOf(request.roll).weights];
    let combined: (readonly [unknown[], bigint])[] = [[[], 1n]];
    for (const results of request.steps.map(mergedResults)) {
      if (combined.length * results.length > budget) throw new OverBudget();
      combined = combined.flatMap(([earlier, weight]) =>
        results.map(([result, ways]) => [[...earlier, result], weight * ways] as const),
      );
    }
    return combined;
  }

  function mergedResults(part: Step<unknown>): Answers {
    const results = new Map<string, unknown>();
    const remember = (result: unknown): string => {
      const key = JSON.stringify([result]);
      results.set(key, result);
      return key;
    };
    const { weights } = explore(part, remember, []);
    return [...weights].map(([key, weight]) => [results.get(key), weight]);
  }

  try {
    return explore(script, read, []);
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}
