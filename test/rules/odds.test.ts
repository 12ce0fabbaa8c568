import fc from 'fast-check';
import { expect, test } from 'vitest';
import { D6 } from '../../src/dice/die';
import { certain, joined } from '../../src/dice/distribution';
import { readFaces } from '../../src/dice/roll';
import { oddsOf } from '../../src/rules/odds';
import { run } from '../../src/rules/run';
import { note, rollHits, rollTotal, step, steps } from '../../src/rules/script';
import { BUILT_IN_MANIFESTS, builtInRegistry } from '../../src/rulesets/registry';
import { asFractions } from '../support/cases';
import { RandomPlayer } from '../support/random-player';

const by = { side: 0 };

/** Picks one of `parts`, each as likely as the next, then draws from it. */
function evenMix(parts) {
  return joined(
    parts.map(({ weights, total }) => ({ weights, total: total * BigInt(parts.length) })),
  );
}

/** Tries every face of every die, one at a time. Gives up, with null, past `limit` throws. */
function bruteForce(script, limit = Infinity) {
  let throws = 0;
  const explore = (faces) => {
    if (++throws > limit) throw new RangeError('Too many throws.');
    let used = 0;
    const rolled = run(script, (request) => {
      if (used + request.count > faces.length) return undefined;
      const shown = faces.slice(used, (used += request.count));
      return { request, faces: shown, value: readFaces(request, shown) };
    });
    if (!rolled.waitingFor) return certain(JSON.stringify(rolled.result));
    return evenMix(rolled.waitingFor.die.faces.map((face) => explore([...faces, face])));
  };
  try {
    return asFractions(explore([]));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

const exactOdds = (script) => asFractions(oddsOf(script, (result) => JSON.stringify(result)));

const anyDie = fc
  .array(fc.integer({ min: -1, max: 6 }), { minLength: 1, maxLength: 3 })
  .map((faces) => ({ name: 'test', colour: 'white', faces }));

test('the odds runner agrees with brute force, through steps and rolls that depend on rolls', () => {
  const property = fc.property(
    anyDie,
    anyDie,
    fc.nat(2),
    fc.nat(6),
    (first, second, count, needs) => {
      function* hitsAfterSaves() {
        const hits = yield* rollHits(by, 'Hits', count, first, needs);
        yield* note('Hits', hits);
        return hits - (yield* step(() => rollHits(by, 'Saves', hits, second, 3)));
      }
      function* script() {
        const [hits, total] = yield* steps(hitsAfterSaves, () => rollTotal(by, 'Total', 2, second));
        return hits > total ? [hits, yield* rollTotal(by, 'More', 1, first)] : [total];
      }
      expect(exactOdds(script)).toEqual(bruteForce(script));
    },
  );
  fc.assert(property, { seed: 1854, numRuns: 60 });
});

test.each(BUILT_IN_MANIFESTS)(
  '$name has the odds that brute force gives, in play',
  async ({ id }) => {
    const player = new RandomPlayer(await builtInRegistry.load({ ruleset: id }), 7);
    let compared = 0;
    for (let moves = 0; moves < 400 && compared < 10; moves++) {
      player.move();
      const tried = player.anyAttempt();
      const expected = tried && bruteForce(tried.script, 2000);
      if (!expected || Object.keys(expected).length < 2) continue;
      expect(exactOdds(tried.script)).toEqual(expected);
      compared++;
    }
    expect(compared).toBe(10);
  },
);

test('steps merge equal results, which keeps a procedure inside the budget', () => {
  function* side() {
    return (yield* rollTotal(by, 'A', 3, D6)) + (yield* rollTotal(by, 'B', 1, D6));
  }
  function* plain() {
    return (yield* side()) - (yield* side());
  }
  function* stepped() {
    const [first, second] = yield* steps(side, side);
    return first - second;
  }
  expect(oddsOf(plain, Number, 1000)).toBeNull();
  expect(asFractions(oddsOf(stepped, Number, 1000))).toEqual(asFractions(oddsOf(plain, Number)));
});
