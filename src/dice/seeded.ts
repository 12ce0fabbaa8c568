// The package's index would bring six other generators with it.
import seedrandom from 'seedrandom/seedrandom.js';
import { readFaces, type Roll, type RollRequest } from './roll';

/** The same key always gives the same dice, whatever else has been rolled. */
export type DiceKey = readonly (string | number)[];

function generatorFor(key: DiceKey): () => number {
  // ARC4 repeats a short seed, so '1' and '11' would be alike without the terminator.
  // It also reads only the low byte of each character, hence the escaping.
  return seedrandom(`${encodeURIComponent(JSON.stringify(key))}\0`);
}

export function rollSeeded(key: DiceKey, request: RollRequest): Roll {
  const random = generatorFor(key);
  const sides = request.die.faces;
  const faces = Array.from(
    { length: request.count },
    () => sides[Math.floor(random() * sides.length)] ?? 0,
  );
  return { request, faces, value: readFaces(request, faces) };
}

/** Each card's place depends on its own id, so taking one out leaves the rest in order. */
export function shuffleSeeded(key: DiceKey, cards: readonly string[]): string[] {
  return cards
    .map((card) => ({ card, place: generatorFor([...key, card])() }))
    .toSorted((first, second) => first.place - second.place)
    .map(({ card }) => card);
}
