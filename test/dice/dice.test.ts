import { describe, expect, test } from 'vitest';
import { D6, describeDice } from '../../src/dice/die';
import { chanceOf, expectation, fractionOf } from '../../src/dice/distribution';
import { distributionOf, whyImpossible } from '../../src/dice/roll';
import { rollSeeded, shuffleSeeded } from '../../src/dice/seeded';

const request = (count, die = D6, atLeast) => ({ label: 'Test', side: 0, count, die, atLeast });
const evens = { name: 'even', colour: 'white', faces: [0, 2] };

describe('distributions', () => {
  test('2d6 makes seven one time in six', () => {
    expect(fractionOf(distributionOf(request(2)), 7)).toBe('1/6');
    expect(fractionOf(distributionOf(request(2)), 13)).toBe('0');
  });

  test('weights too large for a double still give chances', () => {
    const many = distributionOf(request(420, D6, 4));
    expect(Number(many.total)).toBe(Infinity);
    expect(chanceOf(many, 210)).toBeCloseTo(0.0389, 4);
    expect(expectation(many, (hits) => hits)).toBeCloseTo(210, 6);
  });
});

test.each([
  [request(2), 1, '2d6 cannot show 1. The range is 2 to 12.'],
  [request(2), 2.5, '2d6 cannot show 2.5. The range is 2 to 12.'],
  [request(3, D6, 4), 4, '3d6 cannot show 4 of 4+. The range is 0 to 3.'],
  [request(2, evens), 3, '2 even dice cannot show 3. The range is 0 to 4, with gaps.'],
  [request(2), 12, undefined],
])('an entered value is checked against the dice: %#', (dice, value, message) => {
  expect(whyImpossible(dice, value)).toBe(message);
});

test('dice are named as players say them', () => {
  expect([describeDice(3, D6), describeDice(1, evens)]).toEqual(['3d6', '1 even die']);
});

describe('seeded dice', () => {
  const facesFor = (key) => rollSeeded(key, request(20)).faces;

  test('depend on the whole key and nothing else', () => {
    expect(facesFor(['1'])).toEqual(facesFor(['1']));
    expect(facesFor(['1'])).not.toEqual(facesFor(['11']));
    expect(facesFor(['a'])).not.toEqual(facesFor(['\u0161']));
  });

  test('are fair and independent across neighbouring keys', () => {
    const rolls = Array.from(
      { length: 7200 },
      (_, index) => rollSeeded(['seed', index], request(1)).value,
    );
    const pairs = Array.from({ length: 36 }, () => 0);
    for (let index = 0; index < rolls.length; index += 2)
      pairs[(rolls[index] - 1) * 6 + rolls[index + 1] - 1]++;
    const chiSquared = pairs.reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0);
    // The 99.9th percentile with 35 degrees of freedom.
    expect(chiSquared).toBeLessThan(66.6);
  });

  test('a shuffle keeps its order when a card is taken out', () => {
    const cards = 'abcdefgh'.split('');
    const deck = shuffleSeeded(['turn', 1], cards);
    expect(deck).not.toEqual(cards);
    expect(shuffleSeeded(['turn', 1], deck.slice(1).toSorted())).toEqual(deck.slice(1));
  });
});
